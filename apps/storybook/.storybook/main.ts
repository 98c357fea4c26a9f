import type { StorybookConfig } from "@storybook/react-vite";

/** Tests need no docs pages and no props tables. */
const isTest = Boolean(process.env.VITEST);

export default {
  stories: [
    ...(isTest ? [] : ["../pages/*.mdx"]),
    "../pages/*.stories.tsx",
    "../../../packages/ui-kit/src/**/*.stories.tsx",
  ],
  addons: ["@storybook/addon-docs", "@storybook/addon-a11y", "@storybook/addon-vitest"],
  framework: "@storybook/react-vite",
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // The docgen server finds no props with TypeScript 7, so this app has TypeScript 6.
  features: { docgenServer: !isTest, backgrounds: false, sidebarOnboardingChecklist: false },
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
  typescript: { reactDocgen: isTest ? false : undefined },
} satisfies StorybookConfig;
