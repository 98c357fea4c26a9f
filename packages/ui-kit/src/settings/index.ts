export {
  SelectField,
  type SelectFieldProps,
  TextAreaField,
  type TextAreaFieldProps,
} from "../foundation/Form.tsx";
export { matcher } from "../foundation/matcher.ts";
export { JobProgress, type JobProgressProps } from "./JobProgress.tsx";
export { type CatalogueModel, ModelCatalogue, type ModelCatalogueProps } from "./ModelCatalogue.tsx";
export {
  ChoiceSetting,
  type ChoiceSettingProps,
  SwitchSetting,
  type SwitchSettingProps,
  TextSetting,
  type TextSettingProps,
} from "./SettingControls.tsx";
export { SettingRow, type SettingRowProps, SettingsGroup, type SettingsGroupProps } from "./SettingsGroup.tsx";
export { ShortcutField, type ShortcutFieldProps } from "./ShortcutField.tsx";
export { TextBlock, type TextBlockProps } from "./TextBlock.tsx";
