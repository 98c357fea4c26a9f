import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_TEXT, many, narrow } from "../foundation/states.fixtures.ts";
import { SearchView } from "./SearchView.tsx";

/** A search field and its hits, with the matching words marked. */
const meta = {
  title: "Library/SearchView",
  component: SearchView,
  args: {
    query: "cent",
    hits: [
      {
        sessionId: "s1",
        path: "s1.jsonl",
        cwd: "/code/bills",
        entryId: "e1",
        at: 1,
        role: "user",
        time: "2026-03-01T09:00:00Z",
        snippet: "It loses a cent.",
        matches: [[11, 15]],
      },
    ],
    titleOf: () => "Rounding",
    onQueryChange: fn(),
    onOpen: fn(),
  },
  parameters: { controlled: ["query", "onQueryChange"] },
} satisfies Meta<typeof SearchView>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Opened: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByRole("searchbox"), "{Enter}");
    await expect(args.onOpen).toHaveBeenCalledWith(args.hits[0]);
  },
};

export const Empty: Story = { args: { hits: [], footer: <p className="pw-hint">Nothing matches.</p> } };
export const Loading: Story = { args: { hits: undefined, footer: <p className="pw-hint">Searching…</p> } };
export const Huge: Story = { args: { hits: many(100, (i) => ({ ...meta.args.hits[0], entryId: `e${i}`, at: i })) } };
export const Chinese: Story = {
  globals: chinese,
  args: {
    query: "一分钱",
    titleOf: () => "舍入问题",
    hits: [{ ...meta.args.hits[0], snippet: "总额少了一分钱。", matches: [[4, 7]] }],
  },
};
export const Narrow: Story = { globals: narrow, args: { titleOf: () => LONG_TEXT } };
export const Dark: Story = { globals: dark };
