import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const SYSTEM_VARIABLES = /^(PATH|PATHEXT|SYSTEMROOT|COMSPEC|TMPDIR|TEMP|TMP|LANG|NODE_COMPILE_CACHE)$/i;

/** A temporary home with an agent folder and a project, and an environment that points at nothing else. */
export function createSandbox() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "pi-workbench-test-")));
  const agentDir = join(home, "agent");
  const project = join(home, "project");
  mkdirSync(agentDir);
  mkdirSync(project);
  const system = Object.entries(process.env).filter(([name]) => SYSTEM_VARIABLES.test(name));
  return {
    home,
    agentDir,
    project,
    env: {
      ...Object.fromEntries(system),
      HOME: home,
      USERPROFILE: home,
      PI_CODING_AGENT_DIR: agentDir,
      PI_OFFLINE: "1",
      TMUX_TMPDIR: home,
    } as Record<string, string>,
    /** Writes a file under the home folder, objects as JSON, and returns its path. */
    write(path: string, content: string | Buffer | object) {
      const file = join(home, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
      return file;
    },
    remove: () => rmSync(home, { recursive: true, force: true, maxRetries: 3 }),
  };
}

export type Sandbox = ReturnType<typeof createSandbox>;
