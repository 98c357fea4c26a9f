export { CopyButton } from "../foundation/CopyButton.tsx";
export { type Action, useAction } from "../foundation/use-action.ts";
export {
  ChoiceSetting,
  type ChoiceSettingProps,
  SwitchSetting,
  type SwitchSettingProps,
  TextSetting,
  type TextSettingProps,
} from "./SettingControls.tsx";
export { SettingRow, type SettingRowProps, SettingsGroup, type SettingsGroupProps } from "./SettingsGroup.tsx";
