import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { Form, TextField } from "./Form.tsx";

const meta = {
  title: "Foundation/Form",
  component: Form,
  args: { onSubmit: fn(), children: <TextField label="Name" hint="Shown in the sidebar." onChange={fn()} /> },
} satisfies Meta<typeof Form>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithTextField: Story = {
  async play({ args, canvas, userEvent }) {
    const field = canvas.getByLabelText("Name");
    const composing = new KeyboardEvent("keydown", {
      key: "Enter",
      isComposing: true,
      bubbles: true,
      cancelable: true,
    });
    await expect(field.dispatchEvent(composing)).toBe(false);
    await userEvent.type(field, "{Enter}");
    await expect(args.onSubmit).toHaveBeenCalledOnce();
  },
};
