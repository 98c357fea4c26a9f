import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { NoteEditor } from "./NoteEditor.tsx";

/** Writes or changes a note in the agent's memory. */
const meta = {
  title: "Work/NoteEditor",
  component: NoteEditor,
  args: { initialText: "Use pnpm.", onSave: fn(() => Promise.reject(new Error("The memory is busy."))), onClose: fn() },
} satisfies Meta<typeof NoteEditor>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Refused: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Save" }));
    await expect(await canvas.findByRole("alert")).toHaveTextContent("busy");
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};
export const Empty: Story = { args: { initialText: "" } };
export const Chinese: Story = { globals: chinese, args: { initialText: "我们用 pnpm。" } };
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
