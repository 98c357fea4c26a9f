import type { PiSettings } from "@pi-workbench/agent-host/protocol";
import { ChoiceSetting, SettingsGroup, SwitchSetting, TextSetting } from "@pi-workbench/ui-kit/settings";
import type { ReactElement } from "react";
import { Panel, Problems } from "./parts.tsx";
import { savePiSetting } from "./pi-setting.ts";
import { useTopic } from "./use-topic.ts";
import { words } from "./words.ts";

/** pi's defaults, from its settings reference. */
const COUNTS = {
  "compaction.reserveTokens": 16384,
  "compaction.keepRecentTokens": 20000,
  "retry.maxRetries": 3,
  "retry.baseDelayMs": 2000,
};

/** Digits may be grouped, as in 20,000. Anything else goes to the host as text, to be refused there. */
const toCount = (text: string): number | string =>
  /^\d+([,_ ]\d{3})*$/.test(text) ? Number(text.replace(/\D/g, "")) : text;

function Groups({ values }: { values: PiSettings }): ReactElement {
  const w = words();
  const count = (name: keyof typeof COUNTS): ReactElement => (
    <TextSetting
      label={w.pi[name]}
      placeholder={String(COUNTS[name])}
      value={String(values[name] ?? "")}
      onChange={(text) => savePiSetting(name)(toCount(text))}
    />
  );
  const toggle = (name: "compaction.enabled" | "retry.enabled"): ReactElement => (
    <SwitchSetting label={w.pi[name]} value={values[name] ?? true} onChange={savePiSetting(name)} />
  );
  return (
    <>
      <SettingsGroup title={w.requests} description={w.sharedWithPi}>
        <ChoiceSetting
          label={w.defaultThinking}
          value={values.defaultThinkingLevel ?? "medium"}
          names={w.thinkingLevels}
          onChange={savePiSetting("defaultThinkingLevel")}
        />
        <ChoiceSetting
          label={w.cacheWarming}
          hint={w.cacheWarmingHint}
          value={values.cacheWarming ?? "idle"}
          names={w.cacheWarmings}
          onChange={savePiSetting("cacheWarming")}
        />
        <TextSetting
          label={w.proxy}
          hint={w.proxyHint}
          placeholder="http://proxy:8080"
          value={values.httpProxy ?? ""}
          onChange={savePiSetting("httpProxy")}
        />
      </SettingsGroup>
      <SettingsGroup title={w.compaction}>
        {toggle("compaction.enabled")}
        {count("compaction.reserveTokens")}
        {count("compaction.keepRecentTokens")}
      </SettingsGroup>
      <SettingsGroup title={w.retries}>
        {toggle("retry.enabled")}
        {count("retry.maxRetries")}
        {count("retry.baseDelayMs")}
      </SettingsGroup>
    </>
  );
}

export function Section(): ReactElement {
  return (
    <Panel state={useTopic("piSettings", {})}>
      {({ values, problem }) => (
        <>
          <Problems of={[problem]} />
          <Groups values={values} />
        </>
      )}
    </Panel>
  );
}
