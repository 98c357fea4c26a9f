import { rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ensureBrowser } from "./browser.mjs";
import { handOver } from "./hand-over.mjs";
import { setUp } from "./setup.mjs";
import { root, run, toolchain } from "./toolchain.mjs";

/** Fetched when needed: it is larger than all the other tools together. */
const ELECTRON_BUILDER = "electron-builder@26.18.1";

/** The agent's commands inherit the app's environment, so what `npm run` added is taken out again. */
function userEnvironment() {
  const addedByNpm = /^(npm_.*|INIT_CWD|NODE|COLOR)$/;
  const npmFolder = /node_modules[\\/]\.bin$|node-gyp-bin$/;
  const clean = (key, value) =>
    key.toUpperCase() === "PATH"
      ? value
          .split(delimiter)
          .filter((folder) => !npmFolder.test(folder))
          .join(delimiter)
      : value;
  return Object.fromEntries(
    Object.entries(process.env)
      .filter(([key]) => !addedByNpm.test(key))
      .map(([key, value]) => [key, clean(key, value)]),
  );
}

const [task, ...args] = process.argv.slice(2);

try {
  const { node, pnpm } = setUp();
  const exec = (folder, ...command) => pnpm(["--dir", folder, "exec", ...command], { stdio: "inherit" });
  const tasks = {
    setup() {},
    start() {
      handOver(node, [join(root, "bin/pi-workbench.mjs"), ...args], {
        cwd: process.env.INIT_CWD,
        env: userEnvironment(),
      });
    },
    test() {
      ensureBrowser(pnpm);
      // The tests load pi's SDK in several hundred processes.
      process.env.NODE_COMPILE_CACHE = join(toolchain, "compile-cache");
      rmSync(process.env.NODE_COMPILE_CACHE, { recursive: true, force: true });
      exec(".", "vitest", "run");
      exec("apps/desktop", "playwright", "test");
    },
    check() {
      exec(".", "biome", "ci", "--error-on-warnings");
      // The libraries' types are checked by their build, which set-up has just brought up to date.
      pnpm(["--recursive", "run", "types"]);
      exec(".", "depcruise", "packages/*/src", "apps/desktop/src");
      exec(".", "knip", "--no-progress", "--treat-config-hints-as-errors");
      const inEachLibrary = (...command) => pnpm(["--filter", "./packages/*", "exec", ...command]);
      inEachLibrary("publint", "--strict");
      inEachLibrary(
        "attw",
        "--pack",
        "--profile",
        "esm-only",
        "--exclude-entrypoints",
        "styles.css",
        "-f",
        "table-flipped",
      );
    },
    bench: () => handOver(node, [join(root, "bench/src/main.ts"), ...args], { env: userEnvironment() }),
    tarball: () => run(node, [join(root, "scripts/pack-cli.mjs"), "release"]),
    installers() {
      rmSync(join(root, "release/app"), { recursive: true, force: true });
      run(node, [join(root, "scripts/stage-desktop.mjs"), "release/app"]);
      const config = join(root, "apps/desktop/electron-builder.config.mjs");
      pnpm([
        "dlx",
        "--allow-build=electron-winstaller",
        ELECTRON_BUILDER,
        "--config",
        config,
        ...(args.includes("--publish") ? args : ["--publish", "never", ...args]),
      ]);
    },
    faults() {
      ensureBrowser(pnpm);
      process.env.FAULTS ??= "216";
      exec("apps/desktop", "playwright", "test", "faults/", ...args);
    },
    format: () => exec(".", "biome", "check", "--write"),
    storybook: () => pnpm(["--dir", "apps/storybook", "run", "dev", ...args], { stdio: "inherit" }),
    "storybook:static": () => pnpm(["--dir", "apps/storybook", "run", "static", ...args]),
    changeset: () => exec(".", "changeset", ...args),
  };
  tasks[task]();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
