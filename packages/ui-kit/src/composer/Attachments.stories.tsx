import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, many, narrow } from "../foundation/states.fixtures.ts";
import { pixel } from "../transcript/transcript.fixtures.ts";
import { Attachments } from "./Attachments.tsx";

/** The files that will go with a prompt. */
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

export const Chinese: Story = { globals: chinese, args: { items: [{ id: "1", name: "需求说明.pdf" }] } };
export const Narrow: Story = {
  globals: narrow,
  args: {
    items: many(6, (i) => ({ id: `${i}`, name: `Screenshot of the checkout page, taken on a phone ${i + 1}.png` })),
  },
};
export const Dark: Story = { globals: dark };
