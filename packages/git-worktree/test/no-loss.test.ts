import { rmSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { openCheckpoints } from "../src/index.ts";
import { agentTurn, FILES, useProject } from "./project.ts";

// Hundreds of git commands each, which a busy machine starts slowly.
vi.setConfig({ testTimeout: 300_000 });

const PATHS = ["a.txt", "new 文件", "d/-deep", ".env"];
const place = { path: fc.constantFrom(...PATHS), line: fc.nat(30) };
const step = (kind: string, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const steps = fc.array(
  fc.oneof(
    { weight: 3, arbitrary: step("agent", { ...place, shell: fc.boolean() }) },
    { weight: 3, arbitrary: step("user", { ...place, duringTurn: fc.boolean() }) },
    { weight: 3, arbitrary: step("rewind", { turn: fc.nat() }) },
    ...["agent deletes", "undo", "remove", "discard"].map((kind) => ({ weight: 1, arbitrary: step(kind, place) })),
  ),
  { minLength: 10, maxLength: 16 },
);

test("no interleaving of edits, rewinds and removals loses a line that the user wrote", async () => {
  let rewound = 0;
  const property = fc.asyncProperty(steps, async (script) => {
    const project = useProject(FILES);
    const { worktree, tree } = await project.worktree();
    const checkpoints = await openCheckpoints({ folder: tree.root, stateDir: project.stateDir });
    const written: { path: string; text: string }[] = [];
    const insert = (path, line, text) =>
      tree.write({ [path]: (tree.read(path) ?? "").split("\n").toSpliced(line, 0, text).join("\n") });

    for (const [i, { kind, path, line, shell, duringTurn, turn }] of script.entries()) {
      if (kind === "agent") {
        await agentTurn(checkpoints, () => insert(path, line, `agent ${i}`), { paths: shell ? undefined : [path] });
      } else if (kind === "agent deletes" && path !== ".env") {
        const deletion = await agentTurn(checkpoints, () => rmSync(join(tree.root, path), { force: true }));
        await checkpoints.rewind(deletion);
      } else if (kind === "user") {
        const running = duringTurn ? checkpoints.beginTurn({ session: "s" }) : undefined;
        await running?.ready;
        written.push({ path, text: `user ${i}\r` });
        insert(path, line, `user ${i}\r`);
        await running?.end();
      } else if (kind === "rewind") {
        const turns = await checkpoints.turns("s");
        const result =
          turns.length > 0 && (await checkpoints.rewind({ session: "s", turn: turns[turn % turns.length].id }));
        rewound += result?.paths?.length ?? 0;
      } else if (kind === "undo") {
        const last = (await checkpoints.rewrites("s")).at(-1);
        const { done, id } = last ? await checkpoints.undo(last.id) : {};
        // Undoing may bring back the agent's deletion, so it is undone in turn.
        if (done) await checkpoints.undo(id);
      } else if (kind === "discard") {
        await worktree.discard();
        await worktree.restore();
      } else if (kind === "remove" && (await worktree.remove()).removed) {
        return void expect(written).toEqual([]);
      }
      for (const { path, text } of written) expect(tree.read(path)?.split("\n")).toContain(text);
    }
  });
  await fc.assert(property, { seed: 6, numRuns: Number(process.env.NODE_PROPERTY_RUNS ?? 8) });
  expect(rewound).toBeGreaterThan(0);
});
