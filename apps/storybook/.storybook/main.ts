import type { StorybookConfig } from "@storybook/react-vite";

export default {
  stories: ["../pages/*.mdx", "../../../packages/ui-kit/src/**/*.stories.tsx"],
  addons: ["@storybook/addon-docs", "@storybook/addon-a11y", "@storybook/addon-vitest"],
  framework: "@storybook/react-vite",
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // Tests show no props tables.
  typescript: { reactDocgen: process.env.VITEST ? false : "react-docgen" },
} satisfies StorybookConfig;
