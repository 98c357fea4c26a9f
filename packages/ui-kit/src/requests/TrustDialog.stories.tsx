import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen } from "storybook/test";
import { chinese, dark, framed, LONG_PATH, narrow } from "../foundation/states.fixtures.ts";
import { TrustDialog } from "./TrustDialog.tsx";

/** Asks whether a project's own extensions, skills and settings may load. */
const meta = {
  title: "Requests/TrustDialog",
  component: TrustDialog,
  args: { folder: "/code/website", parentFolder: "/code", onAnswer: fn(), onCancel: fn() },
  parameters: { docs: { story: framed(440) } },
} satisfies Meta<typeof TrustDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Asking: Story = {
  async play({ args, userEvent }) {
    await userEvent.click(await screen.findByRole("button", { name: /parent folder/ }));
    await expect(args.onAnswer).toHaveBeenCalledWith("parent");
  },
};

export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow, args: { folder: `/code/${LONG_PATH}` } };
export const Dark: Story = { globals: dark };
