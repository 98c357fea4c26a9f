import { StatusMark } from "@pi-workbench/ui-kit";
import { ChoiceSetting, SettingRow, SettingsGroup } from "@pi-workbench/ui-kit/settings";
import { type ReactElement, useState } from "react";
import { client } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import { describeRule } from "../session/RulesDialog.tsx";
import { showToast } from "../shell/overlays.tsx";
import { Panel, Problems, WorkButton } from "./parts.tsx";
import { savePiSetting } from "./pi-setting.ts";
import { useTopic } from "./use-topic.ts";
import { words } from "./words.ts";

async function revokeTrust(folder: string): Promise<void> {
  const { stillWorking } = await client.call("trust.revoke", { folder });
  if (stillWorking > 0) showToast({ level: "error", message: words().stillTrusting(stillWorking) });
}

function Rules(): ReactElement {
  const w = words();
  const [revoked, setRevoked] = useState<string>();
  const { value: rules, error } = useCall("rules.all", {}, revoked);
  if (!rules) return error ? <Problems of={[error]} /> : <StatusMark status="running" />;
  return (
    <SettingsGroup title={w.rules} description={w.rulesHint} empty={w.noneYet}>
      {rules.map(({ id, project, rule }) => (
        <SettingRow key={id} label={describeRule(rule)} hint={project}>
          <WorkButton work={() => client.call("rules.revoke", { cwd: project, rule }).then(() => setRevoked(id))}>
            {w.app.revoke}
          </WorkButton>
        </SettingRow>
      ))}
    </SettingsGroup>
  );
}

export function Section(): ReactElement {
  const w = words();
  return (
    <>
      <Panel state={useTopic("piSettings", {})}>
        {({ values }) => (
          <SettingsGroup title={w.projectTrust} description={w.projectTrustHint}>
            <ChoiceSetting
              label={w.newProjects}
              value={values.defaultProjectTrust ?? "ask"}
              names={w.trustPolicies}
              onChange={savePiSetting("defaultProjectTrust")}
            />
          </SettingsGroup>
        )}
      </Panel>
      <Panel state={useTopic("trust", {})}>
        {({ values, problem }) => (
          <SettingsGroup title={w.decisions} description={w.decisionsHint} empty={problem ?? w.noneYet}>
            {values.map(({ folder, trusted, saved }) => (
              <SettingRow
                key={`${folder} ${saved}`}
                label={folder}
                tags={[trusted ? w.trusted : w.declined, !saved && w.untilQuit]}
              >
                <WorkButton work={() => revokeTrust(folder)}>{trusted ? w.app.revoke : w.forget}</WorkButton>
              </SettingRow>
            ))}
          </SettingsGroup>
        )}
      </Panel>
      <Rules />
    </>
  );
}
