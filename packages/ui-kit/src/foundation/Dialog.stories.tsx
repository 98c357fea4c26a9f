import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen } from "storybook/test";
import { Dialog } from "./Dialog.tsx";
import { chinese, dark, framed, LONG_TEXT, many, narrow } from "./states.fixtures.ts";

/** A modal dialog. It is open for as long as it is rendered. */
const meta = {
  title: "Foundation/Dialog",
  component: Dialog,
  args: { title: "Add a model", description: "It is saved in pi's own files.", children: "Content", onClose: fn() },
  parameters: { docs: { story: framed(260) } },
} satisfies Meta<typeof Dialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {
  async play({ args, userEvent }) {
    await screen.findByRole("dialog", { name: args.title });
    await userEvent.keyboard("{Escape}");
    await expect(args.onClose).toHaveBeenCalled();
  },
};
export const Huge: Story = { args: { children: many(60, (i) => <p key={i}>Paragraph {i + 1}</p>) } };
export const Chinese: Story = {
  globals: chinese,
  args: { title: "添加模型", description: "它会保存在 pi 自己的文件里。", children: "内容" },
};
export const Narrow: Story = { globals: narrow, args: { description: LONG_TEXT } };
export const Dark: Story = { globals: dark };
