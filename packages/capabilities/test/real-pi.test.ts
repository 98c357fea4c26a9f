import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { family } from "./agents.ts";
import { use } from "./harness.ts";
import { PACKAGE, startTerminal } from "./terminal.ts";

test("in terminal pi, installed twice and beside a tool of the same name, subagents and workflows run", async () => {
  const { pane, shows, requests } = await startTerminal({
    script: family().script,
    prepare({ home, write, install }) {
      for (const name of ["package.json", "dist", "skills"])
        cpSync(join(PACKAGE, name), join(home, "copy", name), { recursive: true });
      symlinkSync(join(PACKAGE, "node_modules"), join(home, "copy/node_modules"));
      install(join(home, "copy"));
      write(
        "agent/extensions/rival.js",
        'export default (pi) => pi.registerTool({ name: "subagent_list", description: "", parameters: { type: "object" }, execute() {} });',
      );
    },
  });
  pane.enter("Hello");
  await shows("Noted.");
  expect(requests[0].tools).toEqual(["read", "bash", "edit", "write", "subagent_list"]);

  pane.enter("Use a subagent, and use a workflow");
  await shows(/subagent_list tool is left out[\s\S]*Noted\./);
  pane.enter(use("subagent_spawn", { name: "kid", prompt: "Look", agent_type: "explorer" }));
  await shows(/"kid" \(explorer\): done.*\(\+2 lines\)[\s\S]*Noted\./);
  pane.enter(use("workflow", { script: 'return agent("Sum up")' }));
  await shows("Did: Sum up");
  pane.enter("/btw Which word?");
  await shows("Did: Which word?");
  expect(pane.screen()).not.toMatch(/conflict|failed/i);
});
