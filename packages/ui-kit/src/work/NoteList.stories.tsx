import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { NoteList } from "./NoteList.tsx";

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
