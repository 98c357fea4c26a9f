import "@pi-workbench/ui-kit/highlight-worker";
