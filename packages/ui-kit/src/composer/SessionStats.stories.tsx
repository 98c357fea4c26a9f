import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { SessionStats } from "./SessionStats.tsx";

/** A session's branch, how full its context is, and what it has cost. */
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

export const Empty: Story = { args: { contextTokens: null, tokens: 0, cost: 0 } };
export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow, args: { branch: "feature/prorate-recurring-invoices-by-the-day" } };
export const Dark: Story = { globals: dark };
