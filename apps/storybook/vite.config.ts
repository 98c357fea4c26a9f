import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  worker: { format: "es" },
  // The worker's dependencies would be found late, which reloads the page.
  optimizeDeps: { entries: ["../../packages/ui-kit/src/code/highlight-worker.ts"] },
});
