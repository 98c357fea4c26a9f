import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { Banner } from "./Banner.tsx";
import { chinese, dark, LONG_PATH, narrow } from "./states.fixtures.ts";

/** A notice in the flow of the page: information, a warning or an error. */
const meta = {
  title: "Foundation/Banner",
  component: Banner,
  args: { level: "info", children: "You can still read this session." },
} satisfies Meta<typeof Banner>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Information: Story = {};

export const Warning: Story = { args: { level: "warning", title: "The project folder is missing" } };

export const Dismissible: Story = {
  args: { level: "error", onDismiss: fn() },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Dismiss" }));
    await expect(args.onDismiss).toHaveBeenCalled();
  },
};

export const Chinese: Story = {
  globals: chinese,
  args: { level: "warning", title: "找不到项目文件夹", children: "你仍然可以阅读这个会话。", onDismiss: fn() },
};
export const Narrow: Story = {
  globals: narrow,
  args: { level: "error", title: "The file could not be saved", children: LONG_PATH, onDismiss: fn() },
};
export const Dark: Story = { globals: dark };
