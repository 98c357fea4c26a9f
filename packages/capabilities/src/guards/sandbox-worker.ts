// sandbox-runtime is one global object that takes over signals, so each sandbox has a thread with a copy of its own.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { parentPort } from "node:worker_threads";
import { getDefaultWritePaths, SandboxManager, SandboxRuntimeConfigSchema } from "@anthropic-ai/sandbox-runtime";
import type { WorkerReply, WorkerRequest } from "./sandbox-runtime.ts";

// In a writable current folder it mounts a dozen placeholder dotfiles, which would break `git add` and show as changes.
process.cwd = () => "/";

let initialized: Promise<void> | undefined;

async function wrap({ command, shell, limits }: WorkerRequest & { type: "wrap" }): Promise<string> {
  const ownLogs = getDefaultWritePaths().filter((path) => path.startsWith(homedir()));
  const parsed = SandboxRuntimeConfigSchema.safeParse({
    network: { allowedDomains: limits.hosts, deniedDomains: [] },
    filesystem: {
      allowWrite: limits.writable,
      denyWrite: [...limits.protected, ...ownLogs].filter(existsSync),
      denyRead: limits.secret,
    },
    // It would search that folder for more files to protect.
    ripgrep: { command: "true" },
  });
  if (!parsed.success) throw new Error(`Its settings are wrong: ${parsed.error.issues[0]?.message}`);
  initialized ??= SandboxManager.initialize(parsed.data);
  await initialized;
  SandboxManager.updateConfig(parsed.data);
  return SandboxManager.wrapWithSandbox(command, shell);
}

async function answer(request: WorkerRequest): Promise<string> {
  if (request.type === "wrap") return wrap(request);
  await SandboxManager.reset();
  return "";
}

// One at a time, since each command has its own limits and the manager holds only the last.
let queue = Promise.resolve();
parentPort?.on("message", ({ id, request }: { id: number; request: WorkerRequest }) => {
  const reply = (outcome: Omit<WorkerReply, "id">): void => parentPort?.postMessage({ id, ...outcome });
  queue = queue
    .then(() => answer(request))
    .then(
      (value) => reply({ value }),
      (error: Error) => reply({ error: error.message }),
    );
});
