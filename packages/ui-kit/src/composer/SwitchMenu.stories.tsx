import type { Meta, StoryObj } from "@storybook/react-vite";
import { Blocks } from "lucide-react";
import { expect, fn, screen, waitFor } from "storybook/test";
import { chinese, dark } from "../foundation/states.fixtures.ts";
import { SwitchMenu } from "./SwitchMenu.tsx";

/** A menu of switches, which stays open while they are set. */
const meta = {
  title: "Composer/SwitchMenu",
  component: SwitchMenu,
  argTypes: { icon: { control: false } },
  args: {
    label: "Capabilities",
    icon: <Blocks />,
    switches: [
      { value: "tasks", name: "Tasks", hint: "Loaded", on: true, locked: true },
      { value: "subagents", name: "Subagents", hint: "Delegate with fresh context", on: false },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof SwitchMenu>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Switching: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button"));
    await userEvent.click(await screen.findByRole("menuitemcheckbox", { name: /Subagents/ }));
    await expect(args.onChange).toHaveBeenCalledWith("subagents", true);
    await userEvent.keyboard("{Escape}");
    await waitFor(() => expect(screen.queryByRole("menu")).toBeNull());
  },
};

export const Preview: Story = { args: { preview: "Will load Subagents" } };
export const Chinese: Story = { globals: chinese, args: { label: "能力", preview: "将加载子代理" } };
export const Dark: Story = { globals: dark };
