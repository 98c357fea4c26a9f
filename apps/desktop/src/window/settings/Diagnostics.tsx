import { Button, CopyButton, StatusMark } from "@pi-workbench/ui-kit";
import { SettingsGroup, TextBlock } from "@pi-workbench/ui-kit/settings";
import { type ReactElement, useState } from "react";
import { useCall } from "../connection/use-call.ts";
import { Problems } from "./parts.tsx";
import { words } from "./words.ts";

/** Set by the build. */
declare const APP_VERSION: string;

export function Section(): ReactElement {
  const w = words();
  const [asked, setAsked] = useState(0);
  const { value, error } = useCall("diagnostics", {}, asked);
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
