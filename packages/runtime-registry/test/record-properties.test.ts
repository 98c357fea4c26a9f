import * as fc from "fast-check";
import { expect, test } from "vitest";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { openRegistry } from "../src/index.ts";

const FIELDS = [
  "type",
  "pid",
  "panePid",
  "sessionPath",
  "cwd",
  "startedAt",
  "tty",
  "writer",
  "sessionId",
  "parentId",
  "hostname",
  "startTicks",
  "activity",
  "waitingFor",
  "control",
];

test("a record with any fields changed is ignored or read with the right types, and one as editors save it is read", async () => {
  const sandbox = useSandbox();
  const registry = openRegistry({ env: sandbox.env });
  const sessionPath = sandbox.write("agent/sessions/p/s.jsonl", "");
  const sound = { type: "pi_runtime", pid: process.pid, sessionPath, cwd: sandbox.project, startedAt: Date.now() };
  const scanWith = (text) => sandbox.write(`agent/runtime/${process.pid}.jsonl`, text) && registry.scan();
  const changes = fc.dictionary(
    fc.constantFrom(...FIELDS),
    fc.oneof(fc.jsonValue(), fc.constantFrom("/\0", "engine", "waiting")),
    { maxKeys: 3 },
  );
  const text = fc.oneof(
    changes.map((fields) => JSON.stringify({ ...sound, ...fields })),
    fc.string({ unit: "binary" }),
  );
  await fc.assert(
    fc.asyncProperty(text, async (record) => {
      for (const { pid, sessionId, cwd, machine, activity } of await scanWith(record)) {
        expect([pid, typeof sessionId, typeof cwd, typeof machine]).toEqual([
          process.pid,
          "string",
          "string",
          "string",
        ]);
        expect(activity).toMatch(/^(running|waiting|sleeping|idle|finished|interrupted)$/);
      }
    }),
    { seed: 3, numRuns: 150 },
  );
  expect(await scanWith(`\uFEFF\r\n${JSON.stringify(sound)}\r\n\r\n`)).toMatchObject([{ sessionPath }]);
});
