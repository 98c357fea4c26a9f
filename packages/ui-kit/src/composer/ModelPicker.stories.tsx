import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen, waitFor } from "storybook/test";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { ModelPicker } from "./ModelPicker.tsx";

/** Chooses a model, by search, from a list of any length. */
const meta = {
  title: "Composer/ModelPicker",
  component: ModelPicker,
  args: {
    models: Array.from({ length: 2000 }, (_, i) => ({ provider: "local", id: `model-${i}` })),
    value: { provider: "local", id: "model-0" },
    onChange: fn(),
    onAddModel: fn(),
  },
  parameters: { controlled: ["value", "onChange"] },
} satisfies Meta<typeof ModelPicker>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Searching: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("combobox"));
    await userEvent.type(await screen.findByPlaceholderText("Search models"), "local 1999{Enter}");
    await expect(args.onChange).toHaveBeenCalledWith({ provider: "local", id: "model-1999" });
    await waitFor(() => expect(screen.queryByRole("listbox")).toBeNull());
  },
};

export const NoModel: Story = { args: { models: [], value: null } };
export const Chinese: Story = { globals: chinese, args: { value: null } };
export const Narrow: Story = {
  globals: narrow,
  args: { value: { provider: "local", id: "a-very-large-model-with-a-long-name-instruct-2026-03-01-preview-q4" } },
};
export const Dark: Story = { globals: dark };
