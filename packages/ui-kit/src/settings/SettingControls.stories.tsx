import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { ChoiceSetting, SwitchSetting, TextSetting } from "./SettingControls.tsx";
import { SettingsGroup } from "./SettingsGroup.tsx";

/** Settings that save as they change. If `onChange` rejects, the row says why. */
const meta = {
  title: "Settings/SettingControls",
  component: SwitchSetting,
  subcomponents: { ChoiceSetting, TextSetting },
  args: { label: "Retry", hint: "After a rate limit or an overload", value: true, onChange: fn() },
  render: (args) => (
    <SettingsGroup title="Requests">
      <SwitchSetting {...args} />
      <ChoiceSetting label="Cache warming" value="off" names={{ off: "Off", idle: "Always" }} onChange={fn()} />
      <TextSetting label="Proxy" value="" onChange={() => Promise.reject(new Error("That is not a URL."))} />
    </SettingsGroup>
  ),
  parameters: { controlled: ["value", "onChange"] },
} satisfies Meta<typeof SwitchSetting>;
export default meta;
type Story = StoryObj<typeof meta>;

export const RefusedTextIsKept: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("switch", { name: "Retry" }));
    await expect(args.onChange).toHaveBeenCalledWith(false);
    await userEvent.type(canvas.getByLabelText("Proxy"), "nowhere{Enter}");
    await expect(await canvas.findByRole("alert")).toHaveTextContent("not a URL");
    await expect(canvas.getByLabelText("Proxy")).toHaveValue("nowhere");
  },
};
export const Chinese: Story = {
  globals: chinese,
  render: (args) => (
    <SettingsGroup title="请求">
      <SwitchSetting {...args} />
    </SettingsGroup>
  ),
  args: { label: "重试", hint: "遇到限流或过载之后" },
};
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
