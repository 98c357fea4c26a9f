import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

export default defineConfig({
  ...library,
  entry: ["src/index.ts", "src/guards/sandbox-worker.ts", "src/store/index.ts", "src/types/index.ts"],
});
