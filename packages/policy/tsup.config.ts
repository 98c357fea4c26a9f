import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

export default defineConfig({
  ...library,
  entry: ["src/index.ts", "src/files.ts", "src/bus/index.ts", "src/rules/index.ts", "src/types/index.ts"],
});
