import type { Meta, StoryObj } from "@storybook/react-vite";
import { Button } from "../foundation/Button.tsx";
import { SettingRow, SettingsGroup } from "./SettingsGroup.tsx";

const meta = {
  title: "Settings/SettingsGroup",
  component: SettingsGroup,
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
