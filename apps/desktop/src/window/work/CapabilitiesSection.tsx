import type { Settings, SettingsChange } from "@pi-workbench/capabilities/types";
import { Banner } from "@pi-workbench/ui-kit";
import { ChoiceSetting, SettingsGroup, SwitchSetting, TextSetting } from "@pi-workbench/ui-kit/settings";
import { type ReactElement, useState } from "react";
import { client, useHost } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import { words } from "./settings-words.ts";

const ROLES = ["explorer", "implementer", "reviewer", "advisor"];

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): unknown;
}

function numberIn(text: string): number {
  const value = Number(text.replace(/^\$/, ""));
  if (!text || Number.isNaN(value)) throw new Error(words().notANumber);
  return value;
}

const NumberSetting = ({ label, value, onChange }: FieldProps<number>): ReactElement => (
  <TextSetting label={label} value={String(value)} onChange={(text) => onChange(numberIn(text))} />
);

function ModelSetting(props: FieldProps<string>): ReactElement {
  const catalog = useHost((host) => host.catalog);
  const models = catalog.status === "ready" ? catalog.models.map(({ provider, id }) => `${provider}/${id}`) : [];
  const names = Object.fromEntries(["", props.value, ...models].map((name) => [name, name || words().sessionsModel]));
  return <ChoiceSetting {...props} names={names} />;
}

function Fields({ stored }: { stored: Settings }): ReactElement {
  const w = words();
  const [{ discovery, subagents, workflows, goal, suggestions, postEdit, sandbox, footer }, setSettings] =
    useState(stored);
  const save = (change: SettingsChange): Promise<void> =>
    client.call("capabilities.change", { change }).then(setSettings);
  const modelsWith = (role: string, model: string): Record<string, string> =>
    Object.fromEntries(Object.entries({ ...subagents.models, [role]: model }).filter(([, name]) => name));
  return (
    <>
      <SettingsGroup title={w.tools}>
        <ChoiceSetting
          label={w.discovery}
          hint={w.discoveryHint}
          value={discovery}
          names={w.discoveries}
          onChange={(discovery) => save({ discovery })}
        />
      </SettingsGroup>
      <SettingsGroup title={w.sandbox}>
        <TextSetting
          label={w.hosts}
          hint={w.hostsHint}
          placeholder="github.com, *.npmjs.org"
          value={sandbox.hosts.join(", ")}
          onChange={(text) => save({ sandbox: { hosts: text.split(/[\s,，]+/).filter(Boolean) } })}
        />
      </SettingsGroup>
      <SettingsGroup title={w.afterwards}>
        <SwitchSetting
          label={w.suggest}
          hint={w.suggestHint}
          value={suggestions.enabled}
          onChange={(enabled) => save({ suggestions: { enabled } })}
        />
        {suggestions.enabled && (
          <ModelSetting
            label={w.suggestModel}
            value={suggestions.model}
            onChange={(model) => save({ suggestions: { model } })}
          />
        )}
        <TextSetting
          label={w.postEdit}
          hint={w.postEditHint}
          placeholder="npm run format"
          value={postEdit.command}
          onChange={(command) => save({ postEdit: { command } })}
        />
      </SettingsGroup>
      <SettingsGroup title={w.goals}>
        <NumberSetting
          label={w.goalTurns}
          value={goal.maxTurns}
          onChange={(maxTurns) => save({ goal: { maxTurns } })}
        />
        <NumberSetting label={w.goalCost} value={goal.maxCost} onChange={(maxCost) => save({ goal: { maxCost } })} />
      </SettingsGroup>
      <SettingsGroup title={w.agents}>
        <NumberSetting
          label={w.subagentConcurrency}
          value={subagents.concurrency}
          onChange={(concurrency) => save({ subagents: { concurrency } })}
        />
        {[...new Set([...ROLES, ...Object.keys(subagents.models)])].map((role) => (
          <ModelSetting
            key={role}
            label={w.roleModel(role)}
            value={subagents.models[role] ?? ""}
            onChange={(model) => save({ subagents: { models: modelsWith(role, model) } })}
          />
        ))}
        <NumberSetting
          label={w.workflowConcurrency}
          value={workflows.concurrency}
          onChange={(concurrency) => save({ workflows: { concurrency } })}
        />
        <NumberSetting
          label={w.workflowCalls}
          value={workflows.maxCalls}
          onChange={(maxCalls) => save({ workflows: { maxCalls } })}
        />
        <TextSetting
          label={w.workflowCost}
          placeholder={w.noLimit}
          value={String(workflows.maxCost ?? "")}
          onChange={(text) => save({ workflows: { maxCost: text ? numberIn(text) : null } })}
        />
      </SettingsGroup>
      <SettingsGroup title={w.terminal}>
        <SwitchSetting label={w.footer} hint={w.footerHint} value={footer} onChange={(footer) => save({ footer })} />
      </SettingsGroup>
    </>
  );
}

export function Section(): ReactElement {
  const { value, error } = useCall("capabilities.settings", {});
  const problem = error ?? value?.problem;
  if (problem) return <Banner level="error">{problem}</Banner>;
  return value ? (
    <Fields key={JSON.stringify(value)} stored={value.settings} />
  ) : (
    <p className="pw-hint">{words().loading}</p>
  );
}
