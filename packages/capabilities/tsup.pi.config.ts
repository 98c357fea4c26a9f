import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

// The build that terminal pi loads. pi gives its own SDK only to files that it transpiles, and it leaves compiled ESM to
// Node, which would load a second SDK or find none. So these files end in `.ts`, and hold all of ours that needs the SDK.
export default defineConfig({
  ...library,
  entry: { capabilities: "src/pi-extension.ts" },
  outExtension: () => ({ js: ".ts" }),
  noExternal: [/^@pi-workbench\/policy/, /^zod\//],
  clean: false,
  sourcemap: false,
});
