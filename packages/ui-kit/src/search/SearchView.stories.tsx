import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { SearchView } from "./SearchView.tsx";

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
} satisfies Meta<typeof SearchView>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Opened: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByRole("searchbox"), "{Enter}");
    await expect(args.onOpen).toHaveBeenCalledWith(args.hits[0]);
  },
};

export const Dark: Story = { globals: { theme: "dark" } };
