import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_PATH, LONG_TEXT, many, narrow } from "../foundation/states.fixtures.ts";
import { NoteList } from "./NoteList.tsx";

/** The notes in the agent's memory, to edit or forget. */
const meta = {
  title: "Work/NoteList",
  component: NoteList,
  args: {
    onEdit: fn(),
    onForget: fn(),
    notes: [
      { id: 7, text: "Releases are cut from the stable branch.", author: "agent", updated: Date.UTC(2026, 4, 2) },
    ],
  },
} satisfies Meta<typeof NoteList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Edited: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Edit the note" }));
    await userEvent.type(canvas.getByRole("textbox"), "!");
    await userEvent.click(canvas.getByRole("button", { name: "Save" }));
    await expect(args.onEdit).toHaveBeenCalledWith(args.notes[0], expect.stringContaining("!"));
  },
};
export const Huge: Story = { args: { notes: many(30, (id) => ({ ...meta.args.notes[0], id })) } };
export const Chinese: Story = {
  globals: chinese,
  args: { notes: [{ ...meta.args.notes[0], text: "从 stable 分支发布。" }] },
};
export const Narrow: Story = {
  globals: narrow,
  args: { notes: [{ ...meta.args.notes[0], text: `${LONG_TEXT}, in ${LONG_PATH}` }] },
};
export const Dark: Story = { globals: dark };
