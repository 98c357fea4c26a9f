import type { Meta, StoryObj } from "@storybook/react-vite";
import { chinese, dark, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { RequestCard } from "./RequestCard.tsx";

/** The frame of anything that waits for the user. It docks above the composer, and takes no focus from it. */
const meta = {
  title: "Requests/RequestCard",
  component: RequestCard,
  argTypes: { title: { control: false } },
  args: {
    label: "Question",
    title: <strong>Deploy now?</strong>,
    children: "Content",
    error: "That question was already answered.",
  },
} satisfies Meta<typeof RequestCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithError: Story = {};
export const Chinese: Story = {
  globals: chinese,
  args: { title: <strong>现在部署吗？</strong>, children: "内容", error: "这个问题已经回答过了。" },
};
export const Narrow: Story = { globals: narrow, args: { children: LONG_TEXT } };
export const Dark: Story = { globals: dark };
