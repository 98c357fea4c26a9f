import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { JobProgress } from "./JobProgress.tsx";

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
