import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { patch } from "../diff/diff.fixtures.ts";
import { chinese, dark, failing, LONG_LOG, LONG_PATH, narrow } from "../foundation/states.fixtures.ts";
import { ApprovalCard } from "./ApprovalCard.tsx";

/** Asks whether a tool call may run. It shows the whole command or diff, with hidden characters spelled out. */
const meta = {
  title: "Requests/ApprovalCard",
  component: ApprovalCard,
  args: { toolName: "bash", builtin: true, input: { command: "npm test" }, onAnswer: fn() },
} satisfies Meta<typeof ApprovalCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Command: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByRole("textbox"), "Use pnpm{Enter}");
    await expect(args.onAnswer).toHaveBeenCalledWith({ allow: false, reason: "Use pnpm" });
  },
};

export const Edit: Story = { args: { toolName: "edit", input: { path: "src/split.ts" }, patch } };

export const Answering: Story = {
  args: { onAnswer: () => new Promise(() => {}) },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Allow once" }));
    await expect(canvas.getByRole("button", { name: "Deny" })).toBeDisabled();
  },
};

export const HiddenCharacters: Story = {
  args: { input: { command: "echo safe\u202e\r" } },
  async play({ canvas }) {
    await expect(canvas.getByText("echo safe⟨U+202E⟩⟨U+000D⟩")).toBeVisible();
  },
};

export const ExtensionTool: Story = { args: { builtin: false } };

export const Huge: Story = { args: { input: { command: LONG_LOG } } };
export const Removal: Story = {
  args: {
    input: { command: 'rm -r notes "$OUT"' },
    agent: "clean-up",
    removal: { foreign: ["notes/ideas.md"], unresolved: ["$OUT"] },
  },
};
export const Failed: Story = {
  args: { onAnswer: failing("The connection was lost.") },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Allow once" }));
    await expect(await canvas.findByText("The connection was lost.")).toBeVisible();
  },
};
export const Chinese: Story = { globals: chinese, args: { grants: ["npm test"] } };
export const Narrow: Story = {
  globals: narrow,
  args: { input: { command: `npx vitest run ${LONG_PATH}` }, grants: ["npx vitest"] },
};
export const Dark: Story = { globals: dark };
