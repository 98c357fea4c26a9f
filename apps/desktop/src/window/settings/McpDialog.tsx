import type { McpConfig, McpServer } from "@pi-workbench/agent-host/protocol";
import { FormDialog, Segmented, TextField } from "@pi-workbench/ui-kit";
import { SelectField, TextAreaField } from "@pi-workbench/ui-kit/settings";
import { type ReactElement, useState } from "react";
import { client } from "../connection/host.ts";
import { closeDialog } from "../shell/overlays.tsx";
import { linesOf } from "./lines.ts";
import type { Place } from "./project-scope.tsx";
import { words } from "./words.ts";

const pairLines = (pairs: Record<string, string> = {}, separator: string): string =>
  Object.entries(pairs)
    .map((pair) => pair.join(separator))
    .join("\n");

function pairsIn(text: string): Record<string, string> | undefined {
  const pairs = linesOf(text).map((line, index) => {
    const [, name, , value] = /^(?:export )?([^=:\s]+)\s*[=:]\s*(["']?)(.*)\2$/.exec(line) ?? [];
    if (name === undefined) throw new Error(words().notAPair(index + 1));
    return [name, value];
  });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

/** pi wants one executable, and READMEs give a whole command line. A path keeps its spaces, up to a first option. */
function commandWords(typed: string): string[] {
  const line = typed.trim();
  if (/^([/~.\\]|\w:)/.test(line) && !/\s[-/~.]/.test(line)) return [line];
  return (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

export function McpDialog({ server, cwd }: Place & { server?: McpServer }): ReactElement {
  const w = words();
  const { command, args, env, url, headers, type, ...others }: McpConfig = server?.config ?? {};
  const [initial] = useState({
    name: server?.name ?? "",
    kind: url ? "http" : "stdio",
    command: command ?? "",
    args: args?.join("\n") ?? "",
    env: pairLines(env, "="),
    url: url ?? "",
    headers: pairLines(headers, ": "),
    exposure: others.exposure ?? "codemode",
  });
  const [form, setForm] = useState(initial);
  const field = (name: keyof typeof form): { value: string; onChange(value: string): void } => ({
    value: form[name],
    onChange: (value) => setForm({ ...form, [name]: value }),
  });

  function save(): Promise<void> {
    // What was not touched is saved as it was, since lines cannot hold every value.
    const same = (name: keyof typeof form): boolean => form[name] === initial[name];
    const [program, ...inline] = same("command") ? [command] : commandWords(form.command);
    const allArgs = [...inline, ...(same("args") ? (args ?? []) : linesOf(form.args))] as string[];
    const transport =
      form.kind === "http"
        ? { url: form.url.trim(), headers: same("headers") ? headers : pairsIn(form.headers) }
        : {
            command: program,
            args: allArgs.length > 0 ? allArgs : undefined,
            env: same("env") ? env : pairsIn(form.env),
          };
    return client.call("mcp.save", {
      cwd,
      name: form.name.trim(),
      scope: server?.scope ?? (cwd ? "project" : "user"),
      config: {
        ...(same("kind") && type !== "sse" && { type }),
        ...transport,
        ...others,
        ...(!same("exposure") && { exposure: form.exposure }),
      },
      replaces: server && { name: server.name, revision: server.revision },
    });
  }

  return (
    <FormDialog title={server?.name ?? w.addServer} submitLabel={w.save} onSubmit={save} onClose={closeDialog}>
      <TextField required label={w.name} {...field("name")} />
      <Segmented
        label={w.serverKind}
        choices={[
          { value: "stdio", name: w.stdio },
          { value: "http", name: w.http },
        ]}
        {...field("kind")}
      />
      {form.kind === "http" ? (
        <>
          <TextField required label={w.url} placeholder="https://example.com/mcp" {...field("url")} />
          <TextAreaField label={w.headers} hint={w.pairsHint("Name: value")} {...field("headers")} />
        </>
      ) : (
        <>
          <TextField required label={w.command} placeholder="npx -y some-server" {...field("command")} />
          <TextAreaField label={w.arguments} hint={w.oneALine} {...field("args")} />
          <TextAreaField label={w.environment} hint={w.pairsHint("NAME=value")} {...field("env")} />
        </>
      )}
      <SelectField label={w.exposure} names={w.exposures} {...field("exposure")} />
    </FormDialog>
  );
}
