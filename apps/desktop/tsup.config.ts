import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

export default defineConfig([
  {
    ...library,
    entry: [
      "src/cli/main.ts",
      "src/electron/main.ts",
      "src/electron/host.ts",
      "src/backend/machines/askpass-client.ts",
    ],
    external: ["electron"],
    clean: ["!preload/**", "!window/**"],
  },
  // A sandboxed preload is one CommonJS file.
  { ...library, entry: ["src/electron/preload.ts"], outDir: "dist/preload", format: "cjs", external: ["electron"] },
]);
