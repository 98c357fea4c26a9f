import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { NoteEditor } from "./NoteEditor.tsx";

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
