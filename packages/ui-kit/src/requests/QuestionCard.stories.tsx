import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { QuestionCard } from "./QuestionCard.tsx";

const meta = {
  title: "Requests/QuestionCard",
  component: QuestionCard,
  args: { title: "Deploy", onAnswer: fn() },
} satisfies Meta<typeof QuestionCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Select: Story = {
  args: { style: "select", options: ["Staging", "Production"] },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Staging" }));
    await expect(args.onAnswer).toHaveBeenCalledWith("Staging");
  },
};

export const Confirm: Story = {
  args: { style: "confirm", text: "This replaces the running version." },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Yes" }));
    await expect(args.onAnswer).toHaveBeenCalledWith(true);
  },
};

export const Input: Story = { args: { style: "input", text: "A tag" } };

export const Editor: Story = { args: { style: "editor", text: "Release notes" } };
