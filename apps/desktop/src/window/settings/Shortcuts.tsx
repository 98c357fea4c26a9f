import { Button } from "@pi-workbench/ui-kit";
import { SettingRow, SettingsGroup, ShortcutField } from "@pi-workbench/ui-kit/settings";
import { type ReactElement, useState } from "react";
import { type Command, keysFor, shortcutOf, shortcutText } from "../commands/command.ts";
import { prefer, usePreferences } from "../shell/preferences.ts";
import { Problems } from "./parts.tsx";
import type { SectionProps } from "./sections.tsx";
import { words } from "./words.ts";

const FOR_EDITING = /^Mod\+(Shift\+Z|[ACVXYZ])$/;

/** By their usual keys. The commands of a session exist only while one is on screen, so those are named in the words. */
function titles(commands: Command[]): Record<string, string> {
  const offered = commands.flatMap(({ shortcut, title }) => (shortcut ? [[shortcut, title]] : []));
  return { ...Object.fromEntries(offered), ...words().sessionShortcuts };
}

export function Section({ commands }: SectionProps): ReactElement {
  const w = words();
  const { shortcuts } = usePreferences();
  const [refusal, setRefusal] = useState<Record<string, string>>({});
  const all = titles(commands());

  function whyNot(usual: string, keys: string): string | undefined {
    if (!/\b(Mod|Alt)\+/.test(keys)) return w.needsModifier;
    if (FOR_EDITING.test(keys)) return w.keysTaken(shortcutText(keys), w.editingText);
    const rival = Object.entries(all).find(([other]) => other !== usual && keysFor(other) === keys);
    return rival && w.keysTaken(shortcutText(keys), rival[1]);
  }

  function change(usual: string, keys: string): void {
    const problem = keys && whyNot(usual, keys);
    setRefusal(problem ? { [usual]: problem } : {});
    const { [usual]: _old, ...others } = shortcuts;
    if (!problem) prefer({ shortcuts: keys === usual ? others : { ...others, [usual]: keys } });
  }

  return (
    <SettingsGroup title={w.app.shortcuts} description={w.shortcutsHint}>
      {Object.entries(all).map(([usual, title]) => (
        <SettingRow key={usual} label={title} details={refusal[usual] && <Problems of={[refusal[usual]]} />}>
          {usual in shortcuts && (
            <Button variant="quiet" onClick={() => change(usual, usual)}>
              {w.reset}
            </Button>
          )}
          <ShortcutField
            keys={shortcutText(keysFor(usual))}
            onRecord={(event) => change(usual, event ? shortcutOf(event) : "")}
          />
        </SettingRow>
      ))}
    </SettingsGroup>
  );
}
