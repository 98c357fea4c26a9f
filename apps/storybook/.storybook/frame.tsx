import type { Decorator } from "@storybook/react-vite";
import { workerHighlighter } from "../../../packages/ui-kit/src/code/highlighter.ts";
import { KitProvider } from "../../../packages/ui-kit/src/foundation/KitProvider.tsx";
import { chineseLabels } from "../../../packages/ui-kit/src/foundation/labels.zh.ts";

const PHONE_CONTENT_PX = 328;

const highlighter = workerHighlighter(
  () =>
    new Worker(new URL("../../../packages/ui-kit/src/code/highlight-worker.ts", import.meta.url), { type: "module" }),
);

/** Applies the toolbar's theme and language, and the `width` and `height` parameters. */
export const frame: Decorator = (Story, { globals, viewMode, parameters: { width = 720, height } }) => {
  const { theme, language, viewport } = globals;
  // A docs page shows stories of several themes at once. Alone, a story's menus and dialogs need its theme too.
  const page = viewMode === "docs" ? { theme: "light", language: "en" } : globals;
  document.documentElement.dataset.theme = page.theme;
  document.documentElement.lang = page.language;
  document.body.classList.add("pw-root");
  const maxWidth = viewport?.value === "phone" ? Math.min(width, PHONE_CONTENT_PX) : width;
  return (
    <KitProvider labels={language === "zh-CN" ? chineseLabels : undefined} highlighter={highlighter}>
      <div className="pw-root gallery-frame" data-theme={theme} lang={language}>
        <div style={{ maxWidth, height, display: height ? "flex" : undefined }}>
          <Story />
        </div>
      </div>
    </KitProvider>
  );
};
