import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen, waitFor } from "storybook/test";
import { ChoiceMenu } from "./ChoiceMenu.tsx";
import { chinese, dark } from "./states.fixtures.ts";

/** A button that shows the current choice, and opens the others. */
const meta = {
  title: "Foundation/ChoiceMenu",
  component: ChoiceMenu,
  args: {
    label: "Theme",
    value: "light",
    choices: [
      { value: "light", name: "Light" },
      { value: "dark", name: "Dark" },
    ],
    onChange: fn(),
  },
  parameters: { controlled: ["value", "onChange"] },
} satisfies Meta<typeof ChoiceMenu>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Choosing: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button"));
    await userEvent.click(await screen.findByRole("menuitemradio", { name: "Dark" }));
    await expect(args.onChange.mock.calls[0][0]).toBe("dark");
    await waitFor(() => expect(screen.queryByRole("menu")).toBeNull());
  },
};
export const Chinese: Story = {
  globals: chinese,
  args: {
    label: "主题",
    choices: [
      { value: "light", name: "浅色" },
      { value: "dark", name: "深色" },
    ],
  },
};
export const Dark: Story = { globals: dark };
