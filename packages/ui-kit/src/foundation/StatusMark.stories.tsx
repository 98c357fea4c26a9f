import type { Meta, StoryObj } from "@storybook/react-vite";
import { StatusMark } from "./StatusMark.tsx";
import { chinese, dark } from "./states.fixtures.ts";

/** A state as a shape, a colour and a name for screen readers. */
const meta = { title: "Foundation/StatusMark", component: StatusMark } satisfies Meta<typeof StatusMark>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Running: Story = { args: { status: "running" } };

export const Waiting: Story = { args: { status: "waiting" } };

export const Done: Story = { args: { status: "done" } };

export const Failed: Story = { args: { status: "failed" } };

export const Unfinished: Story = { args: { status: "unfinished" } };
export const Chinese: Story = { globals: chinese, args: Waiting.args };
export const Dark: Story = { globals: dark, args: Waiting.args };
