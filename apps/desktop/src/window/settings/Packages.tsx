import type { Job, Package, Resource, ResourceKind, Resources } from "@pi-workbench/agent-host/protocol";
import { Button, TextDialog } from "@pi-workbench/ui-kit";
import { SettingRow, SettingsGroup, SwitchSetting } from "@pi-workbench/ui-kit/settings";
import type { ReactElement, ReactNode } from "react";
import { client } from "../connection/host.ts";
import { closeDialog, showDialog, showToast } from "../shell/overlays.tsx";
import { PackageSearch } from "./PackageSearch.tsx";
import { confirmRemoval, JobView, Panel, Problems, WorkButton } from "./parts.tsx";
import { type Place, ScopeBar, Untrusted, usePlace } from "./project-scope.tsx";
import { SkillDialog } from "./SkillDialog.tsx";
import { useTopic } from "./use-topic.ts";
import { words } from "./words.ts";

const KINDS: ResourceKind[] = ["extensions", "skills", "prompts"];

function PackageRow({ source, scope, installed, updatable, version, description }: Package): ReactElement {
  const w = words();
  const { cwd } = usePlace();
  const start = (kind: "install" | "update" | "remove") => (): Promise<unknown> =>
    client.call("jobs.start", { kind, subject: source, cwd: scope === "project" ? cwd : undefined });
  return (
    <SettingRow label={source} tags={[version, cwd && w.scopes[scope], !installed && w.missing]} hint={description}>
      {updatable && (
        <WorkButton work={start(installed ? "update" : "install")}>{installed ? w.update : w.install}</WorkButton>
      )}
      <Button
        onClick={() => confirmRemoval(source, updatable ? w.removePackageText : w.removeFolderText, start("remove"))}
      >
        {w.remove}
      </Button>
    </SettingRow>
  );
}

function ResourceRow({ kind, path, name, description, scope, source, enabled, removable }: Resource): ReactElement {
  const w = words();
  const { cwd } = usePlace();
  async function remove(): Promise<void> {
    const { keptAt } = await client.call("skills.remove", { path, cwd });
    showToast({ level: "info", message: w.keptAt(keptAt) });
  }
  return (
    <SwitchSetting
      label={name}
      tags={[cwd && w.scopes[scope]]}
      hint={[description, path !== name && (source ?? path)].filter(Boolean).join(" · ")}
      value={enabled}
      onChange={(on) => client.call("resources.enable", { kind, path, cwd, enabled: on })}
    >
      {removable && <Button onClick={() => confirmRemoval(name, w.removeSkillText, remove)}>{w.remove}</Button>}
    </SwitchSetting>
  );
}

function Lists({ packages, resources, problems, trusted, cwd }: Resources & Place): ReactElement {
  const w = words();
  const install = (subject: string): Promise<unknown> => client.call("jobs.start", { kind: "install", subject, cwd });
  const ask = (): void =>
    showDialog(
      <TextDialog
        title={w.installPackage}
        description={w.installHint}
        initialText=""
        submitLabel={w.install}
        onSubmit={install}
        onClose={closeDialog}
      />,
    );
  const actions = (trusted || !cwd) && (
    <>
      <Button onClick={() => showDialog(<PackageSearch install={install} />)}>{w.searchNpm}</Button>
      <Button onClick={ask}>{w.installPackage}</Button>
    </>
  );
  const addSkill = <Button onClick={() => showDialog(<SkillDialog cwd={cwd} />)}>{w.addSkill}</Button>;
  return (
    <>
      <Problems of={problems} />
      <Untrusted trusted={trusted} />
      <SettingsGroup title={w.packages} description={w.takesEffect} actions={actions} empty={w.noPackages}>
        {packages.map((item) => (
          <PackageRow key={`${item.scope} ${item.source}`} {...item} />
        ))}
      </SettingsGroup>
      {KINDS.map((kind) => (
        <SettingsGroup
          key={kind}
          title={w.kinds[kind]}
          actions={kind === "skills" && actions && addSkill}
          empty={w.noneYet}
        >
          {resources
            .filter((resource) => resource.kind === kind)
            .map((resource) => (
              <ResourceRow key={resource.path} {...resource} />
            ))}
        </SettingsGroup>
      ))}
    </>
  );
}

function PackageJob({ job }: { job: Job }): ReactNode {
  const { kind, subject } = job.request;
  if (kind === "signIn" || kind === "mcpSignIn") return null;
  return (
    <SettingsGroup title={words().jobs[kind]}>
      <SettingRow label={subject} details={<JobView job={job} />} />
    </SettingsGroup>
  );
}

export function Section(): ReactElement {
  const { cwd } = usePlace();
  const loading = useTopic("resources.problems", { cwd });
  return (
    <>
      <ScopeBar />
      {useTopic("jobs", {})?.map((job) => (
        <PackageJob key={job.id} job={job} />
      ))}
      {loading && loading.status !== "loading" && (
        <Panel state={loading}>{({ diagnostics }) => <Problems of={diagnostics} />}</Panel>
      )}
      <Panel state={useTopic("resources", { cwd })}>{(listed) => <Lists {...listed} cwd={cwd} />}</Panel>
    </>
  );
}
