import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen } from "storybook/test";
import { chinese, dark, framed, LONG_TEXT, narrow } from "./states.fixtures.ts";
import { TextDialog } from "./TextDialog.tsx";

/** Asks for one text. If `onSubmit` rejects, the text stays and the error shows. */
const meta = {
  title: "Foundation/TextDialog",
  component: TextDialog,
  args: { title: "Rename session", initialText: "Rounding", submitLabel: "Save", onSubmit: fn(), onClose: fn() },
  parameters: { docs: { story: framed(340) } },
} satisfies Meta<typeof TextDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Multiline: Story = { args: { multiline: true } };

export const Refused: Story = {
  args: { onSubmit: () => Promise.reject(new Error("The disk is full.")) },
  async play({ args, userEvent }) {
    await userEvent.click(await screen.findByRole("button", { name: "Save" }));
    await expect(await screen.findByRole("alert")).toHaveTextContent("The disk is full.");
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};

export const Empty: Story = { args: { initialText: "" } };
export const Chinese: Story = {
  globals: chinese,
  args: { title: "重命名会话", initialText: "舍入问题", submitLabel: "保存" },
};
export const Narrow: Story = { globals: narrow, args: { initialText: LONG_TEXT } };
export const Dark: Story = { globals: dark };
