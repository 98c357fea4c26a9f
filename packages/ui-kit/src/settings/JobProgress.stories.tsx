import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { JobProgress } from "./JobProgress.tsx";

/** A sign-in or an installation as it goes, with any question that it asks. */
const meta = {
  title: "Settings/JobProgress",
  component: JobProgress,
  args: { status: "running", notes: [], question: null, onAnswer: fn(), onDismiss: fn() },
} satisfies Meta<typeof JobProgress>;
export default meta;
type Story = StoryObj<typeof meta>;

export const DeviceCode: Story = { args: { notes: [{ url: "https://example.com/device", code: "WDJB-MJHT" }] } };

export const PastedCode: Story = {
  args: { notes: [{ url: "file:///not-a-page" }], question: { id: "q", message: "Paste the code", secret: false } },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.queryByRole("link")).toBeNull();
    await userEvent.type(canvas.getByLabelText("Paste the code"), "1234{Enter}");
    await expect(args.onAnswer).toHaveBeenCalledWith("q", "1234");
  },
};

export const Failed: Story = {
  args: { status: "failed", notes: [{ text: "Installing npm:pi-notes..." }], error: "404 Not Found" },
};
export const Done: Story = {
  args: { ...DeviceCode.args, status: "done", notes: [{ text: "Installed npm:pi-notes" }] },
};
export const Chinese: Story = { globals: chinese, args: DeviceCode.args };
export const Narrow: Story = { globals: narrow, args: DeviceCode.args };
export const Dark: Story = { globals: dark, args: DeviceCode.args };
