import "./connection/no-eval.ts";
import "@fontsource-variable/inter";
import "@fontsource-variable/jetbrains-mono";
import "@pi-workbench/ui-kit/styles.css";
import "./shell/shell.css";
import "./native/title-bar.css";
import { createRoot } from "react-dom/client";
import { watchForAttention } from "./attention/notifications.ts";
import { listenForShortcuts } from "./commands/keyboard.tsx";
import { bridge } from "./connection/open-port.ts";
import { resumeOutbox } from "./drafts/outbox.ts";
import { followMachines } from "./machines/machines.ts";
import { joinShell } from "./native/shell.ts";
import { App } from "./shell/App.tsx";
import { syncPreferences } from "./shell/preferences-sync.ts";

syncPreferences();
resumeOutbox();
followMachines();
if (bridge) joinShell(bridge);
listenForShortcuts();
watchForAttention();
// A file that is dropped beside the composer would otherwise replace the page.
for (const type of ["dragover", "drop"] as const)
  window.addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
createRoot(document.getElementById("app") as HTMLElement).render(<App />);
