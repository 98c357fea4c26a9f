import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { dark, many } from "../foundation/states.fixtures.ts";
import { Minimap } from "./Minimap.tsx";

/** A mark for each turn, beside the transcript, to jump by. */
const meta = {
  title: "Transcript/Minimap",
  component: Minimap,
  args: {
    turns: Array.from({ length: 300 }, (_, index) => ({ prompt: `question ${index + 1}` })),
    current: 120,
    onJump: fn(),
  },
  parameters: { controlled: ["current", "onJump"], height: 600 },
} satisfies Meta<typeof Minimap>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ToTheFirstTurn: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard("{Home}");
    await expect(args.onJump).toHaveBeenCalledWith(0);
  },
};

export const Short: Story = { args: { turns: many(6, (i) => ({ prompt: `question ${i + 1}` })), current: 2 } };
export const Dark: Story = { globals: dark };
