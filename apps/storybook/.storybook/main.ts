import type { StorybookConfig } from "@storybook/react-vite";

export default {
  stories: ["../pages/*.mdx", "../pages/*.stories.tsx", "../../../packages/ui-kit/src/**/*.stories.tsx"],
  addons: ["@storybook/addon-docs", "@storybook/addon-a11y", "@storybook/addon-vitest"],
  framework: "@storybook/react-vite",
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // The docgen server finds no props here, so react-docgen reads them instead.
  features: { docgenServer: false, backgrounds: false, sidebarOnboardingChecklist: false },
  storySorts: [
    {
      order: [
        "Introduction",
        "Theming",
        "A whole window",
        "Transcript",
        ["Transcript", "ToolCall"],
        "Composer",
        ["Composer"],
        "Requests",
        "Text",
        ["Markdown"],
        "*",
        "Foundation",
      ],
    },
  ],
  // Tests show no props tables.
  typescript: { reactDocgen: process.env.VITEST ? false : "react-docgen" },
} satisfies StorybookConfig;
