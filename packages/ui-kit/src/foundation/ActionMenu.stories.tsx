import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen, waitFor } from "storybook/test";
import { ActionMenu } from "./ActionMenu.tsx";
import { chinese, dark } from "./states.fixtures.ts";

/** A button that opens a list of actions. The list is asked for only when it opens. */
const meta = {
  title: "Foundation/ActionMenu",
  component: ActionMenu,
  args: {
    label: "More",
    actions: () => [
      { title: "Rename", run: fn() },
      { title: "Find", hint: "Ctrl+F", run: fn() },
    ],
  },
} satisfies Meta<typeof ActionMenu>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Chosen: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "More" }));
    await userEvent.click(await screen.findByRole("menuitem", { name: "Rename" }));
    await waitFor(() => expect(screen.queryByRole("menu")).toBeNull());
  },
};

export const Chinese: Story = {
  globals: chinese,
  args: { label: "更多", actions: () => [{ title: "重命名", run: fn() }] },
};
export const Dark: Story = { globals: dark };
