import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

export default defineConfig({
  ...library,
  platform: "browser",
  target: ["chrome123", "firefox128", "safari18"],
  // Each component is a module of its own, so that a bundler leaves out whole those that a page does not use.
  entry: [
    "src/index.ts",
    "src/{agents,settings,work,workspace}/index.ts",
    "src/*/[A-Z]*.tsx",
    "!src/**/*.stories.tsx",
    "src/code/highlight-worker.ts",
    "src/styles.css",
  ],
});
