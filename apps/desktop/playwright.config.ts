import { defineConfig } from "@playwright/test";
import { findBrowser } from "../../scripts/browser.mjs";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: { executablePath: findBrowser(), args: ["--disable-gpu"] },
    viewport: { width: 1280, height: 800 },
  },
});
