import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen } from "storybook/test";
import { ActionForm, SelectField, TextAreaField } from "./Form.tsx";
import { FormDialog } from "./FormDialog.tsx";
import { chinese, dark, framed, narrow } from "./states.fixtures.ts";

/** A form in a dialog. It closes once `onSubmit` resolves, and shows the error if that rejects. */
const meta = {
  title: "Foundation/FormDialog",
  component: FormDialog,
  subcomponents: { ActionForm, SelectField, TextAreaField },
  argTypes: { children: { control: false } },
  args: {
    title: "Add a server",
    submitLabel: "Save",
    onSubmit: () => Promise.reject(new Error("The name is taken.")),
    onClose: fn(),
    children: (
      <>
        <SelectField label="Kind" value="stdio" names={{ stdio: "A program" }} onChange={fn()} />
        <TextAreaField label="Arguments" hint="One a line" value="-y" onChange={fn()} />
      </>
    ),
  },
  parameters: { docs: { story: framed(460) } },
} satisfies Meta<typeof FormDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Refused: Story = {
  async play({ args, userEvent }) {
    await userEvent.click(await screen.findByRole("button", { name: "Save" }));
    await expect(await screen.findByRole("alert")).toHaveTextContent("taken");
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};
export const Chinese: Story = {
  globals: chinese,
  args: {
    title: "添加服务器",
    submitLabel: "保存",
    children: <TextAreaField label="参数" hint="每行一个" value="-y" onChange={fn()} />,
  },
};
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
