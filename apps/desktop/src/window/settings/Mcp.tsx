import { type McpServer, type McpTest, messageOf } from "@pi-workbench/agent-host/protocol";
import { ActionMenu, Banner, Button, type MenuAction, TextDialog } from "@pi-workbench/ui-kit";
import { SettingsGroup, SwitchSetting, TextBlock } from "@pi-workbench/ui-kit/settings";
import { type ReactElement, useState } from "react";
import { client } from "../connection/host.ts";
import { attempt, closeDialog, showDialog } from "../shell/overlays.tsx";
import { McpDialog } from "./McpDialog.tsx";
import { confirmRemoval, Panel, Problems, SignInDialog, WorkButton } from "./parts.tsx";
import { type Place, ScopeBar, Untrusted, usePlace } from "./project-scope.tsx";
import { useTopic } from "./use-topic.ts";
import { words } from "./words.ts";

function TestResult({ test, signIn }: { test: McpTest; signIn(): unknown }): ReactElement {
  const w = words();
  if (test.outcome === "failed") return <Banner level="error">{test.error}</Banner>;
  if (test.outcome === "needsSignIn")
    return (
      <Banner level="warning" action={<WorkButton work={signIn}>{w.signIn}</WorkButton>}>
        {w.needsSignIn}
      </Banner>
    );
  const lines = test.tools.map(({ name, description }) =>
    [name, description.split("\n")[0]].filter(Boolean).join(": "),
  );
  return (
    <>
      <p role="status">{w.connectedWith(lines.length)}</p>
      {lines.length > 0 && <TextBlock label={w.app.tools}>{lines.join("\n")}</TextBlock>}
    </>
  );
}

function ServerRow({ server, cwd }: Place & { server: McpServer }): ReactElement {
  const w = words();
  const { name, scope, config, enabled, overridden, signedIn, problem } = server;
  // A result is about one state of the entry.
  const tested = `${server.revision} ${signedIn}`;
  const [results, setResults] = useState<Record<string, McpTest>>({});
  const test = results[tested];
  const setTest = (result: McpTest): void => setResults({ [tested]: result });
  const signIn = (): Promise<unknown> => client.call("jobs.start", { kind: "mcpSignIn", subject: name, cwd });
  const signOut = (): Promise<void> => client.call("mcp.signOut", { name, cwd });
  const remove = (): Promise<void> => client.call("mcp.remove", { name, scope, cwd });
  const runTest = (): Promise<void> =>
    client
      .call("mcp.test", { name, cwd })
      .then(setTest, (error: unknown) => setTest({ outcome: "failed", error: messageOf(error) }));
  const actions = (): MenuAction[] => [
    { title: w.edit, run: () => showDialog(<McpDialog server={server} cwd={cwd} />) },
    ...(signedIn === null
      ? []
      : [{ title: signedIn ? w.signOut : w.signIn, run: () => attempt(signedIn ? signOut() : signIn()) }]),
    { title: w.remove, run: () => confirmRemoval(name, w.removeServerText[scope], remove) },
  ];
  return (
    <SwitchSetting
      label={name}
      tags={[cwd && w.scopes[scope], overridden && w.overridden, Boolean(signedIn) && w.signedIn]}
      hint={config.url ?? [config.command, ...(config.args ?? [])].join(" ")}
      details={problem ? <Problems of={[problem]} /> : test && <TestResult test={test} signIn={signIn} />}
      value={enabled}
      disabled={problem !== undefined}
      onChange={(on) => client.call("mcp.enable", { name, cwd, enabled: on })}
    >
      {!problem && <WorkButton work={runTest}>{w.test}</WorkButton>}
      <ActionMenu label={w.moreFor(name)} actions={actions} />
    </SwitchSetting>
  );
}

export function Section(): ReactElement {
  const w = words();
  const { cwd } = usePlace();
  const paste = (): void =>
    showDialog(
      <TextDialog
        multiline
        title={w.pasteConfig}
        description={w.pasteConfigHint}
        initialText=""
        submitLabel={w.add}
        onSubmit={(text) => client.call("mcp.import", { text, cwd })}
        onClose={closeDialog}
      />,
    );
  const actions = (
    <>
      <Button onClick={paste}>{w.pasteConfig}</Button>
      <Button onClick={() => showDialog(<McpDialog cwd={cwd} />)}>{w.addServer}</Button>
    </>
  );
  return (
    <>
      <ScopeBar />
      <Panel state={useTopic("mcp", { cwd })}>
        {({ servers, problems, trusted }) => (
          <>
            <Problems of={problems} />
            <Untrusted trusted={trusted} />
            <SettingsGroup title={w.servers} description={w.takesEffect} actions={actions} empty={w.noServers}>
              {servers.map((server) => (
                <ServerRow key={`${server.scope} ${server.name}`} server={server} cwd={cwd} />
              ))}
            </SettingsGroup>
          </>
        )}
      </Panel>
      <SignInDialog />
    </>
  );
}
