import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen } from "storybook/test";
import { FormDialog, SelectField, TextAreaField } from "./FormDialog.tsx";

const meta = {
  title: "Foundation/FormDialog",
  component: FormDialog,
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
