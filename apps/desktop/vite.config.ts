import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };

export default defineConfig({
  root: "src/window",
  logLevel: "warn",
  plugins: [react()],
  define: { APP_VERSION: JSON.stringify(manifest.version) },
  worker: { format: "es" },
  build: {
    outDir: "../../dist/window",
    emptyOutDir: true,
    target: ["chrome123", "firefox128", "safari18"],
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    // Or what the lazy screens share with the first would be split into a dozen files, and run out of order.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] } } },
    chunkSizeWarningLimit: 1200,
    reportCompressedSize: false,
  },
});
