import type { Meta, StoryObj } from "@storybook/react-vite";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { RunStatus } from "./RunStatus.tsx";

/** What the run is doing, and for how long. */
const meta = { title: "Transcript/RunStatus", component: RunStatus } satisfies Meta<typeof RunStatus>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Working: Story = { args: { run: { phase: "working", since: Date.now() - 75_000 } } };

export const Retrying: Story = {
  args: { run: { phase: "retrying", since: Date.now(), attempt: 2, maxAttempts: 3, retryAt: Date.now() + 30_000 } },
};
export const Chinese: Story = { globals: chinese, args: Retrying.args };
export const Narrow: Story = { globals: narrow, args: Retrying.args };
export const Dark: Story = { globals: dark, args: Retrying.args };
