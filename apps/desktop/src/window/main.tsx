import "./connection/no-eval.ts";
import "@fontsource-variable/inter";
import "@fontsource-variable/jetbrains-mono";
import "@pi-workbench/ui-kit/styles.css";
import "./shell/shell.css";
import { Button, EmptyState, ErrorBoundary, KitProvider, workerHighlighter } from "@pi-workbench/ui-kit";
import { createRoot } from "react-dom/client";
import { resumeOutbox } from "./drafts/outbox.ts";
import { App } from "./shell/App.tsx";

const highlighter = workerHighlighter(
  () => new Worker(new URL("./highlight-worker.ts", import.meta.url), { type: "module" }),
);

resumeOutbox();
createRoot(document.getElementById("app") as HTMLElement).render(
  <KitProvider highlighter={highlighter}>
    <ErrorBoundary
      fallback={(error) => (
        <EmptyState title="The window ran into a problem" description={`${error}. Your sessions keep running.`}>
          <Button onClick={() => location.reload()}>Reload</Button>
        </EmptyState>
      )}
    >
      <App />
    </ErrorBoundary>
  </KitProvider>,
);
