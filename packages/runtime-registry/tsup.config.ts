import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

export default defineConfig({
  ...library,
  entry: ["src/index.ts", "src/types/index.ts", "src/extension/index.ts"],
  // The extension is installed by copying its one file.
  splitting: false,
});
