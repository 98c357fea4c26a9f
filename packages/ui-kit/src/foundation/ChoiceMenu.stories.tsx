import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen, waitFor } from "storybook/test";

import { ChoiceMenu } from "./ChoiceMenu.tsx";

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
