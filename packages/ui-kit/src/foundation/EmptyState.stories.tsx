import type { Meta, StoryObj } from "@storybook/react-vite";
import { Button } from "./Button.tsx";
import { EmptyState } from "./EmptyState.tsx";
import { chinese, dark, LONG_TEXT, narrow } from "./states.fixtures.ts";

/** What a view shows when it has nothing, with a way forward. */
const meta = {
  title: "Foundation/EmptyState",
  component: EmptyState,
  argTypes: { children: { control: false } },
  args: { title: "What shall we work on?", description: "Pick up a session, or start one." },
} satisfies Meta<typeof EmptyState>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithAction: Story = { args: { children: <Button>Choose a project</Button> } };
export const Chinese: Story = {
  globals: chinese,
  args: { title: "今天做点什么？", description: "继续一个会话，或新建一个。" },
};
export const Narrow: Story = { globals: narrow, args: { description: LONG_TEXT } };
export const Dark: Story = { globals: dark };
