// Does one operation, and dies by SIGKILL just after its nth rename or git command that changes something.
import childProcess from "node:child_process";
import fs from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";

const { operation, nth, repo, path, stateDir, request } = JSON.parse(process.argv[2]);
const WRITES = /^(update-ref|fetch|update-index|read-tree|add|merge|commit-tree|checkout-index)$/;
let steps = 0;
const step = () => ++steps === nth && process.kill(process.pid, "SIGKILL");
const { spawn } = childProcess;
const { rename } = fs;
childProcess.spawn = (command, args, options) =>
  spawn(command, args, options).on("close", () => args.some((arg) => WRITES.test(arg)) && step());
fs.rename = (from, to) => rename(from, to).then(step);
syncBuiltinESMExports();

const { createWorktree, listWorktrees, openCheckpoints, revert } = await import("../src/index.ts");
const checkpoints = () => openCheckpoints({ folder: repo, stateDir });
if (operation === "create") await createWorktree({ repo, path, branch: "task" });
else if (operation === "rewind") await (await checkpoints()).rewind(request);
else if (operation === "revert") await revert(await checkpoints(), "s", { path: "b.txt" });
else if (operation === "turn") await (await checkpoints()).beginTurn({ session: "s" }).end();
else await (await listWorktrees({ repo })).worktrees[0][operation]();
