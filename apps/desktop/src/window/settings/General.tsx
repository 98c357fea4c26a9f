import { ChoiceSetting, SettingsGroup } from "@pi-workbench/ui-kit/settings";
import type { ReactElement } from "react";
import { words } from "../language/words.ts";
import { prefer, usePreferences } from "../shell/preferences.ts";

export function Section(): ReactElement {
  const { theme } = usePreferences();
  return (
    <SettingsGroup title={words().theme}>
      <ChoiceSetting
        label={words().theme}
        value={theme}
        names={words().themes}
        onChange={(theme) => prefer({ theme })}
      />
    </SettingsGroup>
  );
}
