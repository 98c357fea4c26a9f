import { createRepository } from "../../../test-support/repository.ts";
import { heldReply } from "../../../test-support/scripts.ts";
import { expect, test } from "./fixtures.ts";

const isChild = ({ messages }) => /has delegated this task|side question/.test(messages[0].text);
const call = (name, input) => ({ toolCalls: [{ name, arguments: input }] });

/** The parent makes one call when it is asked to use something, and otherwise acknowledges. */
const delegating = (name, input, child) => (request) =>
  isChild(request)
    ? child(request)
    : /^Use/.test(request.prompt) && request.toolResults.length === 0
      ? call(name, input)
      : { text: "Noted." };

test("the composer shows what will load, and a switch loads a group", async ({ start, sandbox, model, page }) => {
  model.script = ({ tools }) => ({ text: `Tools: ${tools.join(" ")}` });
  const app = await start({ args: [sandbox.project] });
  await app.composer.fill("用子代理检查登录流程");
  await expect(app.button("Capabilities: Loads Subagents")).toBeVisible();
  await app.composer.fill("Don't use subagents");
  await app.button("Capabilities").click();
  await page.getByRole("menuitemcheckbox", { name: "Workflows" }).click();
  await expect(page.getByRole("menuitemcheckbox", { name: "Workflows" })).toBeChecked();
  await page.keyboard.press("Escape");
  await app.send("Don't use subagents");
  await expect(app.log).toContainText("Tools: read bash edit write workflow workflow_status workflow_stop");
  await expect(app.button("Capabilities: Workflows")).toBeVisible();
});

test("a subagent asks in the parent, streams in its panel, takes a message, and is there after a restart", async ({
  start,
  sandbox,
  model,
  page,
}) => {
  const held = heldReply("Reading the login code", ". It is sound.");
  model.script = delegating(
    "subagent_spawn",
    { name: "Audit auth", prompt: "Trace the login flow" },
    ({ prompt, toolResults, messages }) => {
      if (messages[0].text.includes("side question")) return { text: "It is **auditing** auth." };
      if (prompt === "And logout?") return heldReply("Looking at logout").script();
      return toolResults.length === 0 ? call("bash", { command: "echo traced > trace.txt" }) : held.script();
    },
  );
  let app = await start({ args: [sandbox.project] });
  const panel = page.getByRole("complementary", { name: "Panel" });
  await app.send("Use a subagent to audit auth");
  await expect(page.getByText("Subagent: Audit auth")).toBeVisible();
  await page.getByRole("button", { name: "1 subagent working" }).click();
  await expect(panel.getByRole("button", { name: /Audit auth/ })).toContainText("Needs you");
  await app.button("Allow once").click();
  await panel.getByRole("button", { name: /Audit auth/ }).click();
  await expect(panel.getByRole("log")).toContainText("Reading the login code");
  await app.send("/btw What is it doing?");
  await expect(page.getByRole("region", { name: "What is it doing?" })).toContainText("It is auditing auth.");
  await app.expectAccessible();
  await app.button("Dismiss answer").click();
  held.release();
  await expect(page.getByRole("main").getByRole("log")).toContainText("It is sound.");

  await panel.getByRole("textbox").fill("And logout?");
  await page.keyboard.press("Enter");
  await expect(panel.getByRole("log")).toContainText("Looking at logout");
  await app.button("Cancel subagent").click();
  await expect(panel).toContainText("Cancelled");
  await app.act("Use a subagent to audit auth", "Rewind to before this");
  await expect(page.getByRole("dialog").getByRole("checkbox", { name: "trace.txt" })).toBeChecked();
  await page.keyboard.press("Escape");

  const query = new URL(page.url()).searchParams.get("session");
  await app.quit();
  app = await start({ query: `&session=${query}` });
  await expect(app.composer).toBeVisible();
  await app.command("Show subagents");
  await panel.getByRole("button", { name: /Audit auth/ }).click();
  await expect(panel.getByRole("log")).toContainText("It is sound.");
});

test("a workflow is approved, watched, stopped, resumed and saved", async ({ start, sandbox, model, page }) => {
  const script = `const checked = await pipeline(["auth", "billing", "search", "cache", "queue", "mail"],
  (file) => agent("Scan " + file, { role: "explorer", phase: "Scan" }),
  (scan, file) => agent("Verify " + file, { role: "reviewer", phase: "Verify", inputs: [scan.ref] }));
log("All verified");
return agent("Summarise", { role: "advisor", phase: "Report", inputs: checked.map(({ ref }) => ref) });`;
  const held = heldReply("Checking");
  model.script = delegating("workflow", { title: "Review modules", script, background: true }, ({ prompt }) =>
    prompt.startsWith("Verify mail") ? held.script() : { text: `Finished ${prompt.split("\n")[0]}` },
  );
  const app = await start({ args: [sandbox.project] });
  const panel = page.getByRole("complementary", { name: "Panel" });
  await app.send("Use a workflow to review the modules");
  await expect(page.locator(".pw-request-subject")).toContainText('log("All verified");');
  await app.button("Allow once").click();
  await page.getByRole("button", { name: "Review modules · 11 of 12 calls" }).click();
  await expect(panel.getByRole("img", { name: "Graph of 12 calls" })).toBeVisible();
  await app.expectAccessible();
  await panel.getByRole("button", { name: "Scan billing" }).click();
  await expect(panel.getByRole("log")).toContainText("Finished Scan billing");
  await app.button("Back").click();
  await panel.getByRole("button", { name: "Stop workflow" }).click();
  await expect(app.button("Resume workflow")).toBeVisible();
  held.release();
  await app.button("Resume workflow").click();
  await expect(panel).toContainText("Done · 13 of 13 calls · 11 replayed");
  await panel.getByText("Result", { exact: true }).click();
  await expect(panel).toContainText("Finished Summarise");

  await app.button("Save script…").click();
  await page.getByRole("dialog").getByRole("textbox").fill("review");
  await app.button("Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await app.command("Run a saved workflow");
  await expect(page.getByRole("dialog")).toContainText("All verified");
  await app.button("Run").click();
  await expect(panel).toContainText(/review.*Done · 13 of 13 calls · [\d.k]+ tokens/);
});

test("the user merges a child's worktree from its panel", async ({ start, sandbox, model, page }) => {
  const repository = createRepository(sandbox.project, { "a.txt": "A\n" });
  model.script = delegating(
    "subagent_spawn",
    { name: "Edit", prompt: "Edit a", isolation: "worktree" },
    ({ toolResults }) =>
      toolResults.length === 0
        ? call("bash", { command: "echo B > a.txt && git commit -qam B" })
        : { text: "Committed." },
  );
  const app = await start({ args: [sandbox.project] });
  await app.choose(page.getByRole("button", { name: "Mode: Ask" }), "Full");
  await app.send("Use a subagent");
  await expect(app.log).toContainText("is not merged");
  await app.command("Show subagents");
  await page.getByRole("complementary", { name: "Panel" }).getByRole("button", { name: /Edit/ }).click();
  await expect(app.button("Merge…")).toBeVisible();
  await app.button("Merge…").click();
  expect(repository.read("a.txt")).toBe("A\n");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Merge/ })
    .click();
  await expect.poll(() => repository.read("a.txt")).toBe("B\n");
});

test("Review shows what a child changed in its worktree", async ({ start, sandbox, model, page }) => {
  createRepository(sandbox.project, { "a.txt": "A\n", "b.txt": "A\n" });
  model.script = delegating(
    "subagent_spawn",
    { name: "Edit", prompt: "Edit both", isolation: "worktree" },
    ({ toolResults }) =>
      toolResults.length === 0
        ? call("bash", { command: "echo committed > a.txt && git commit -qam B && echo loose > b.txt" })
        : { text: "Edited." },
  );
  const app = await start({ args: [sandbox.project] });
  const panel = page.getByRole("complementary", { name: "Panel" });
  await app.choose(page.getByRole("button", { name: "Mode: Ask" }), "Full");
  await app.send("Use a subagent");
  await expect(app.log).toContainText("is not merged");
  await app.command("Show subagents");
  await panel.getByRole("button", { name: /Edit/ }).click();
  await panel.getByRole("button", { name: "Review", exact: true }).click();
  await expect(panel).not.toContainText("Edit both");
  await expect(panel).toContainText("b.txt");
  await expect(panel).toContainText("a.txt");
});
