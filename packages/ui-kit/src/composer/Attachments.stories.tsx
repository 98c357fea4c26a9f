import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { pixel } from "../transcript/transcript.fixtures.ts";
import { Attachments } from "./Attachments.tsx";

const meta = {
  title: "Composer/Attachments",
  component: Attachments,
  args: {
    items: [
      { id: "1", name: "screenshot.png", preview: `data:image/png;base64,${pixel.data}` },
      { id: "2", name: "notes.txt" },
    ],
    onRemove: fn(),
  },
} satisfies Meta<typeof Attachments>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Removable: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Remove notes.txt" }));
    await expect(args.onRemove).toHaveBeenCalledWith("2");
  },
};

export const Dark: Story = { globals: { theme: "dark" } };
