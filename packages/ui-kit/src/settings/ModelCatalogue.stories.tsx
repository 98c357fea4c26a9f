import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { ModelCatalogue } from "./ModelCatalogue.tsx";

/** Every model with its context, price and thinking levels, to search and to star. */
const meta = {
  title: "Settings/ModelCatalogue",
  component: ModelCatalogue,
  args: {
    models: Array.from({ length: 2000 }, (_, i) => ({
      key: `lab/model-${i}`,
      name: `Model ${i}`,
      contextWindow: 200_000,
      price: { input: 3, output: 15 },
      thinkingLevels: ["off", "low", "high"],
      favourite: i === 0,
    })),
    onFavourite: fn(),
    actions: () => null,
  },
} satisfies Meta<typeof ModelCatalogue>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Searching: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByRole("searchbox"), "1999 lab");
    await userEvent.click(canvas.getByRole("button", { name: "Favourite" }));
    await expect(args.onFavourite).toHaveBeenCalledWith(args.models[1999], true);
  },
};

export const Empty: Story = { args: { models: [] } };
export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
