import type { Preview } from "@storybook/react-vite";
import "@fontsource-variable/inter";
import "@fontsource-variable/jetbrains-mono";
import { workerHighlighter } from "../../../packages/ui-kit/src/code/highlighter.ts";
import { KitProvider } from "../../../packages/ui-kit/src/foundation/KitProvider.tsx";
import "../../../packages/ui-kit/src/styles.css";

const highlighter = workerHighlighter(
  () =>
    new Worker(new URL("../../../packages/ui-kit/src/code/highlight-worker.ts", import.meta.url), { type: "module" }),
);

export default {
  parameters: { a11y: { test: "error" } },
  initialGlobals: { theme: "light" },
  globalTypes: { theme: { toolbar: { title: "Theme", items: ["light", "dark"], dynamicTitle: true } } },
  decorators: [
    (Story, { globals, parameters: { width = 720, height } }) => {
      document.documentElement.dataset.theme = globals.theme;
      document.body.classList.add("pw-root");
      return (
        <KitProvider highlighter={highlighter}>
          <div style={{ maxWidth: width, height, display: height ? "flex" : undefined, flexDirection: "column" }}>
            <Story />
          </div>
        </KitProvider>
      );
    },
  ],
} satisfies Preview;
