import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { type Browser, chromium, type Locator, type Page } from "playwright";
import { findBrowser } from "../../../scripts/browser.mjs";
import { bin } from "../store/suite.ts";

export interface Server {
  url: string;
  process: ChildProcess;
}

/** What differs between the two apps. Everything that is timed is done to both in the same way. */
export interface App {
  start(env: Record<string, string>): Promise<Server>;
  searchButton(page: Page): Locator;
  newButton(page: Page): Locator;
  /** Runs in the page, again and again until the first turn shows. */
  towardsFirstTurn(): void;
}

const PEER = "@agegr/pi-web@0.9.3";

/** Only loopback resolves, so that no page can wait on the network. */
export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({
    executablePath: findBrowser(),
    args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });

export const workbench: App = {
  async start(env) {
    const child = spawn(process.execPath, [bin, "web", "--port", "0", "--no-open"], {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "inherit"],
    });
    return { process: child, url: String((await once(child.stdout, "data"))[0]).trim() };
  },
  searchButton: (page) => page.getByRole("button", { name: "Search", exact: true }),
  newButton: (page) => page.getByRole("button", { name: "New session", exact: true }),
  towardsFirstTurn() {
    document
      .querySelector("[role=slider]")
      ?.dispatchEvent(new KeyboardEvent("keydown", { key: "Home", bubbles: true }));
  },
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function accepts(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Installs it in the temporary folder, once. */
export function piWeb(): App {
  const folder = join(tmpdir(), "pi-workbench-bench-peer");
  const entry = join(folder, "node_modules/@agegr/pi-web/bin/pi-web.js");
  if (!existsSync(entry)) {
    mkdirSync(folder, { recursive: true });
    execFileSync("npm", ["install", "--prefix", folder, "--no-audit", "--no-fund", "--loglevel=error", PEER], {
      stdio: ["ignore", 2, 2],
    });
  }
  return {
    async start(env) {
      const port = await freePort();
      const quiet = { ...env, PI_WEB_SKIP_VERSION_CHECK: "1", NEXT_TELEMETRY_DISABLED: "1" };
      const child = spawn(process.execPath, [entry, "-H", "127.0.0.1", "-p", String(port), "--no-open"], {
        env: quiet,
        detached: true,
        stdio: "ignore",
      });
      while (child.exitCode === null && !(await accepts(port))) await pause(10);
      return { process: child, url: `http://127.0.0.1:${port}/` };
    },
    searchButton: (page) => page.getByRole("button", { name: "Search conversations" }),
    newButton: (page) => page.getByRole("button", { name: "New", exact: true }),
    towardsFirstTurn() {
      for (const element of document.querySelectorAll("div")) if (element.scrollTop > 0) element.scrollTop = 0;
    },
  };
}

export async function stop({ process: child }: Server): Promise<void> {
  if ((child.exitCode ?? child.signalCode) !== null || !child.pid) return;
  process.kill(-child.pid, "SIGTERM");
  await once(child, "exit");
}

/** The resident memory of a process and all its descendants. */
export function megabytes({ process: child }: Server): number {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set([child.pid]);
  for (const member of family) for (const [pid, parent] of rows) if (parent === member) family.add(pid);
  return rows.reduce((sum, [pid, , kilobytes = 0]) => sum + (family.has(pid) ? kilobytes / 1024 : 0), 0);
}
