import type { Meta, StoryObj } from "@storybook/react-vite";
import { Button } from "../foundation/Button.tsx";
import { chinese, dark, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { SettingRow, SettingsGroup } from "./SettingsGroup.tsx";

/** A titled group of settings. `SettingRow` is one line of it. */
const meta = {
  title: "Settings/SettingsGroup",
  component: SettingsGroup,
  subcomponents: { SettingRow },
  argTypes: { actions: { control: false }, children: { control: false } },
  args: { title: "Packages", empty: "No package is installed.", actions: <Button>Install</Button> },
} satisfies Meta<typeof SettingsGroup>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Rows: Story = {
  args: {
    children: (
      <SettingRow label="npm:pi-notes" tags={["1.2.0", "Project"]} hint="Keeps notes between sessions">
        <Button>Remove</Button>
      </SettingRow>
    ),
  },
};

export const Empty: Story = {};
export const Chinese: Story = {
  globals: chinese,
  args: {
    ...Rows.args,
    title: "软件包",
    empty: "尚未安装软件包。",
    actions: <Button>安装</Button>,
    children: undefined,
  },
};
export const Narrow: Story = { globals: narrow, args: { ...Rows.args, description: LONG_TEXT } };
export const Dark: Story = { globals: dark, args: Rows.args };
