import type { Preferences } from "@pi-workbench/agent-host/protocol";
import { ChoiceSetting, SettingsGroup, SwitchSetting, TextSetting } from "@pi-workbench/ui-kit/settings";
import type { ReactElement } from "react";
import { toggleNotifications, toggleSound } from "../attention/notifications.ts";
import { client } from "../connection/host.ts";
import { prefer, usePreferences } from "../shell/preferences.ts";
import { usePreferencesProblem } from "../shell/preferences-sync.ts";
import { Panel, Problems } from "./parts.tsx";
import { savePiSetting } from "./pi-setting.ts";
import { useTopic } from "./use-topic.ts";
import { WhileOnline } from "./WhileOnline.tsx";
import { words } from "./words.ts";

const LANGUAGES = { en: "English", "zh-CN": "简体中文" };

const save = (changes: Preferences): Promise<void> => client.call("preferences.set", changes);

export function Section(): ReactElement {
  const w = words();
  const { theme, language, sound, notifications } = usePreferences();
  const ofHost = useTopic("preferences", {});
  const piSettings = useTopic("piSettings", {});
  const { defaultMode = "ask", defaultToolPreset = "default", terminalCommand = "" } = ofHost?.values ?? {};
  return (
    <>
      <Problems of={[usePreferencesProblem()]} />
      <SettingsGroup title={w.appearance}>
        <ChoiceSetting label={w.app.theme} value={theme} names={w.app.themes} onChange={(theme) => prefer({ theme })} />
        <ChoiceSetting
          label={w.language}
          value={language}
          names={LANGUAGES}
          onChange={(language) => prefer({ language })}
        />
      </SettingsGroup>
      <SettingsGroup title={w.attention}>
        <SwitchSetting label={w.notifications} value={notifications} onChange={toggleNotifications} />
        <SwitchSetting label={w.sound} value={sound} onChange={toggleSound} />
      </SettingsGroup>
      <WhileOnline>
        <SettingsGroup title={w.newSessions}>
          <ChoiceSetting
            label={w.defaultMode}
            hint={w.app.modeHints[defaultMode]}
            value={defaultMode}
            names={w.app.modes}
            onChange={(defaultMode) => save({ defaultMode })}
          />
          <ChoiceSetting
            label={w.defaultTools}
            value={defaultToolPreset}
            names={w.app.presets}
            onChange={(defaultToolPreset) => save({ defaultToolPreset })}
          />
        </SettingsGroup>
        <SettingsGroup title={w.programs}>
          <Panel state={piSettings}>
            {({ values }) => (
              <TextSetting
                label={w.editor}
                hint={w.editorHint}
                placeholder="$VISUAL"
                value={values.externalEditor ?? ""}
                onChange={savePiSetting("externalEditor")}
              />
            )}
          </Panel>
          <TextSetting
            label={w.terminal}
            hint={w.terminalHint}
            placeholder="$TERMINAL"
            value={terminalCommand}
            onChange={(terminalCommand) => save({ terminalCommand })}
          />
        </SettingsGroup>
      </WhileOnline>
    </>
  );
}
