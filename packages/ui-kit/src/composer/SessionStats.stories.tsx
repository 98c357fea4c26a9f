import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";

import { SessionStats } from "./SessionStats.tsx";

const meta = {
  title: "Composer/SessionStats",
  component: SessionStats,
  args: { branch: "fix/rounding", contextTokens: 50_000, contextWindow: 200_000, tokens: 1_250_000, cost: 1.84 },
} satisfies Meta<typeof SessionStats>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Midway: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByText("Context 25%")).toBeVisible();
  },
};

export const NearlyFull: Story = { args: { contextTokens: 190_000 } };

export const Dark: Story = { globals: { theme: "dark" } };
