import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { ChoiceSetting, SwitchSetting, TextSetting } from "./SettingControls.tsx";
import { SettingsGroup } from "./SettingsGroup.tsx";

const meta = {
  title: "Settings/SettingControls",
  component: SwitchSetting,
  args: { label: "Retry", hint: "After a rate limit or an overload", value: true, onChange: fn() },
  render: (args) => (
    <SettingsGroup title="Requests">
      <SwitchSetting {...args} />
      <ChoiceSetting label="Cache warming" value="off" names={{ off: "Off", idle: "Always" }} onChange={fn()} />
      <TextSetting label="Proxy" value="" onChange={() => Promise.reject(new Error("That is not a URL."))} />
    </SettingsGroup>
  ),
} satisfies Meta<typeof SwitchSetting>;
export default meta;

export const RefusedTextIsKept: StoryObj<typeof meta> = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("switch", { name: "Retry" }));
    await expect(args.onChange).toHaveBeenCalledWith(false);
    await userEvent.type(canvas.getByLabelText("Proxy"), "nowhere{Enter}");
    await expect(await canvas.findByRole("alert")).toHaveTextContent("not a URL");
    await expect(canvas.getByLabelText("Proxy")).toHaveValue("nowhere");
  },
};
