import { Button, CopyButton, StatusMark } from "@pi-workbench/ui-kit";
import { SettingsGroup, TextBlock } from "@pi-workbench/ui-kit/settings";
import { type ReactElement, useEffect, useState } from "react";
import { currentMachine } from "../connection/host.ts";
import { HERE } from "../connection/names.ts";
import { bridge } from "../connection/open-port.ts";
import { useCall } from "../connection/use-call.ts";
import { Problems } from "./parts.tsx";
import { words } from "./words.ts";

/** Set by the build. */
declare const APP_VERSION: string;

/** The desktop app's own log goes through this machine's host, which knows what to hide, and to no other. */
async function appLogs(): Promise<Record<string, string>> {
  return bridge && currentMachine() === HERE ? { "main.log": await bridge.request("logTail", undefined) } : {};
}

export function Section(): ReactElement {
  const w = words();
  const [asked, setAsked] = useState(0);
  const [logs, setLogs] = useState<Record<string, string>>();
  useEffect(() => void appLogs().then(setLogs), [asked]);
  const { value, error } = useCall("diagnostics", logs && { logs }, logs);
  if (value === undefined) return error ? <Problems of={[error]} /> : <StatusMark status="running" />;
  const text = `Pi Workbench ${APP_VERSION}\n${navigator.userAgent}\n\n${value}`;
  const actions = (
    <>
      <Button onClick={() => setAsked(asked + 1)}>{w.refresh}</Button>
      <CopyButton text={text} />
    </>
  );
  return (
    <SettingsGroup title={w.report} description={w.reportHint} actions={actions}>
      <TextBlock label={w.report}>{text}</TextBlock>
    </SettingsGroup>
  );
}
