import type { Meta, StoryObj } from "@storybook/react-vite";

import { RunStatus } from "./RunStatus.tsx";

const meta = { title: "Transcript/RunStatus", component: RunStatus } satisfies Meta<typeof RunStatus>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Working: Story = { args: { run: { phase: "working", since: Date.now() - 75_000 } } };

export const Retrying: Story = {
  args: { run: { phase: "retrying", since: Date.now(), attempt: 2, maxAttempts: 3, retryAt: Date.now() + 30_000 } },
};
