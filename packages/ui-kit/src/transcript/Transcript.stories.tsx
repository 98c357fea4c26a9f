import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { EmptyState } from "../foundation/EmptyState.tsx";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { Transcript } from "./Transcript.tsx";
import { assistant, bugFix, entriesOf, toolCall, toolResult, turns, user } from "./transcript.fixtures.ts";

/** A session's conversation. It fills a flex column, renders only the rows near the screen, and follows a reply as it streams. */
const meta = {
  title: "Transcript/Transcript",
  component: Transcript,
  args: { entries: entriesOf(bugFix) },
  parameters: { height: 600 },
} satisfies Meta<typeof Transcript>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Finished: Story = {};

export const Streaming: Story = {
  args: {
    entries: entriesOf(bugFix.slice(0, 1)),
    run: { phase: "working", since: Date.now() },
    reply: [{ type: "text", text: "The remainder is **never" }],
    pending: [{ clientId: "1", text: "Add a test too" }],
  },
};

export const Interrupted: Story = {
  args: { entries: entriesOf(bugFix.slice(0, 1)), reply: [{ type: "text", text: "The remainder is" }] },
  async play({ canvas }) {
    await expect(await canvas.findByText(/Interrupted/)).toBeVisible();
  },
};

export const Huge: Story = {
  render: () => <Transcript entries={entriesOf(turns(10_000))} />,
  async play({ canvas }) {
    await expect(await canvas.findByText("answer 10000")).toBeVisible();
    await expect(canvas.getAllByText(/answer/).length).toBeLessThan(20);
  },
};

export const OddEntries: Story = {
  args: {
    entries: entriesOf([
      user(null),
      assistant([]),
      assistant([null, { type: "text" }]),
      toolResult("lost", "read", "no call"),
      { type: "from_the_future" },
      toolCall("c", "bash", null),
      user("still readable"),
    ]),
  },
  async play({ canvas }) {
    await expect(await canvas.findByText("still readable")).toBeVisible();
    await expect(canvas.getByRole("img", { name: "No result" })).toBeVisible();
  },
};

export const Narrow: Story = { globals: narrow };

export const Empty: Story = { args: { entries: [], empty: <EmptyState title="What shall we work on?" /> } };
export const Failed: Story = {
  args: {
    entries: entriesOf([bugFix[0], assistant([], { stopReason: "error", errorMessage: "429 Too many requests" })]),
  },
};
export const Lookups: Story = {
  args: {
    entries: entriesOf([
      bugFix[0],
      ...["split", "money", "round"].flatMap((name) => [
        toolCall(name, "read", { path: `src/${name}.ts` }),
        toolResult(name, "read", "export {};"),
      ]),
    ]),
  },
};
export const Chinese: Story = {
  globals: chinese,
  args: {
    entries: entriesOf([
      user("一百元三个人分，为什么少了一分钱？"),
      ...bugFix.slice(3, 5),
      assistant("已修复。每份金额之和**总是等于**账单总额。"),
    ]),
  },
};
export const Dark: Story = { globals: dark };
