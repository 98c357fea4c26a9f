import "@fontsource-variable/inter";
import "@fontsource-variable/jetbrains-mono";
import "../../../packages/ui-kit/src/styles.css";
import "./gallery.css";
import type { Preview } from "@storybook/react-vite";
import { lazy, Suspense } from "react";
import { expect } from "storybook/test";
import { controlled } from "./controlled.tsx";
import { frame } from "./frame.tsx";

const ComponentPage = lazy(() => import("./ComponentPage.tsx"));

export default {
  tags: ["autodocs"],
  parameters: {
    layout: "fullscreen",
    a11y: { test: "error" },
    controls: { expanded: true, sort: "requiredFirst" },
    docs: {
      page: () => (
        <Suspense>
          <ComponentPage />
        </Suspense>
      ),
    },
    viewport: { options: { phone: { name: "Phone", type: "mobile", styles: { width: "360px", height: "720px" } } } },
  },
  initialGlobals: { theme: "light", language: "en" },
  globalTypes: {
    theme: {
      description: "Theme",
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: "light", title: "Light", icon: "sun" },
          { value: "dark", title: "Dark", icon: "moon" },
        ],
      },
    },
    language: {
      description: "Language",
      toolbar: {
        icon: "globe",
        dynamicTitle: true,
        items: [
          { value: "en", title: "English" },
          { value: "zh-CN", title: "简体中文" },
        ],
      },
    },
  },
  decorators: [controlled, frame],
  async afterEach({ viewMode }) {
    if (viewMode === "docs") return;
    const { scrollWidth, clientWidth } = document.documentElement;
    await expect(scrollWidth, "The page must not scroll sideways").toBeLessThanOrEqual(clientWidth);
  },
} satisfies Preview;
