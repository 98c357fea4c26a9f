import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { Form, TextField } from "./Form.tsx";
import { chinese, dark } from "./states.fixtures.ts";

/** A form that an input method's Enter does not submit. `TextField` is its labelled input. */
const meta = {
  title: "Foundation/Form",
  component: Form,
  subcomponents: { TextField },
  argTypes: { children: { control: false } },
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
export const Chinese: Story = {
  globals: chinese,
  args: { children: <TextField label="名称" hint="显示在侧边栏中。" onChange={fn()} /> },
};
export const Dark: Story = { globals: dark };
