import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { AskCard } from "./AskCard.tsx";

/** The agent's questions, one at a time, with a review before the answers are sent. */
const meta = {
  title: "Work/AskCard",
  component: AskCard,
  args: {
    onAnswer: fn(),
    questions: [
      {
        question: "Which database?",
        options: [{ label: "SQLite", description: "One file, no server" }, { label: "Postgres" }],
      },
      { question: "Which platforms?", multiple: true, options: [{ label: "Linux" }, { label: "macOS" }] },
    ],
  },
} satisfies Meta<typeof AskCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const First: Story = {};

export const Reviewed: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("radio", { name: /SQLite/ }));
    await userEvent.click(canvas.getByRole("button", { name: "Next" }));
    await userEvent.click(canvas.getByRole("checkbox", { name: "Linux" }));
    await userEvent.type(canvas.getByRole("textbox"), "BSD{Enter}");
    await expect(args.onAnswer).not.toHaveBeenCalled();
    await userEvent.click(canvas.getByRole("button", { name: "Send answers" }));
    await expect(args.onAnswer).toHaveBeenCalledWith([["SQLite"], ["Linux", "BSD"]]);
  },
};
export const Chinese: Story = {
  globals: chinese,
  args: {
    questions: [
      {
        question: "用哪个数据库？",
        options: [{ label: "SQLite", description: "单个文件，无需服务器" }, { label: "Postgres" }],
      },
    ],
  },
};
export const Narrow: Story = {
  globals: narrow,
  args: { questions: [{ question: LONG_TEXT, options: [{ label: "Yes", description: LONG_TEXT }, { label: "No" }] }] },
};
export const Dark: Story = { globals: dark };
