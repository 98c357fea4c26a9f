import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

export default defineConfig({
  ...library,
  platform: "browser",
  target: ["chrome123", "firefox128", "safari18"],
  entry: [
    "src/index.ts",
    "src/agents/index.ts",
    "src/work/index.ts",
    "src/workspace/index.ts",
    "src/settings/index.ts",
    "src/code/highlight-worker.ts",
    "src/styles.css",
  ],
});
