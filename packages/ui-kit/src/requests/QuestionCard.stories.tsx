import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, failing, LONG_TEXT, many, narrow } from "../foundation/states.fixtures.ts";
import { QuestionCard } from "./QuestionCard.tsx";

/** An extension's question: a choice, a confirmation, a line or a longer text. */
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
export const Huge: Story = { args: { ...Select.args, options: many(60, (i) => `Region ${i + 1}`) } };
export const Failed: Story = {
  args: { ...Select.args, onAnswer: failing("The connection was lost.") },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Staging" }));
    await expect(await canvas.findByText("The connection was lost.")).toBeVisible();
  },
};
export const Chinese: Story = {
  globals: chinese,
  args: { ...Select.args, title: "部署到哪里？", options: ["预发布", "生产"] },
};
export const Narrow: Story = { globals: narrow, args: { ...Select.args, options: [LONG_TEXT, "Production"] } };
export const Dark: Story = { globals: dark, args: Select.args };
