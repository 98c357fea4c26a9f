import { join } from "node:path";
import { storybookTest } from "@storybook/addon-vitest/vitest-plugin";
import { playwright } from "@vitest/browser-playwright";
import { defineProject, mergeConfig } from "vitest/config";
import { findBrowser } from "../../scripts/browser.mjs";
import viteConfig from "./vite.config.ts";

export default mergeConfig(
  viteConfig,
  defineProject({
    plugins: [storybookTest({ configDir: join(import.meta.dirname, ".storybook") })],
    // A dependency that is found late, past a stale cache, reloads the page mid-test.
    optimizeDeps: { force: true },
    test: {
      name: "stories",
      testTimeout: 60_000,
      // A new page for each file would load React, Storybook and axe again.
      isolate: false,
      browser: {
        enabled: true,
        headless: true,
        screenshotFailures: false,
        instances: [{ browser: "chromium" }],
        provider: playwright({ launchOptions: { executablePath: findBrowser(), args: ["--disable-gpu"] } }),
      },
    },
  }),
);
