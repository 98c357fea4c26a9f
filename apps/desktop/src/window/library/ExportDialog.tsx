import type { ExportFormat } from "@pi-workbench/session-store/entries";
import { Banner, Button, CodeBlock, Dialog, Segmented } from "@pi-workbench/ui-kit";
import { type ReactElement, useState } from "react";
import { client } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import { words } from "../language/words.ts";
import { attempt, closeDialog } from "../shell/overlays.tsx";

const FORMATS: { value: ExportFormat; name: string }[] = [
  { value: "md", name: "Markdown" },
  { value: "html", name: "HTML" },
  { value: "json", name: "JSON" },
];
const THEMES = ["system", "light", "dark"] as const;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function Preview({
  session,
  format,
  theme,
}: {
  session: string;
  format: ExportFormat;
  theme?: "light" | "dark";
}): ReactElement {
  const { value, error } = useCall("session.export", { session, format, theme, preview: true });
  return (
    <>
      <div className="app-preview app-export" tabIndex={0}>
        {error && <Banner level="error">{error}</Banner>}
        {value &&
          (format === "html" ? (
            <iframe title={words().preview} sandbox="" srcDoc={value.text} />
          ) : (
            <CodeBlock code={value.text} />
          ))}
      </div>
      {value?.complete === false && <p className="pw-hint">{words().previewIsPartial}</p>}
    </>
  );
}

export function ExportDialog({ session, title }: { session: string; title: string }): ReactElement {
  const w = words();
  const [format, setFormat] = useState<ExportFormat>("md");
  const [shade, setShade] = useState<(typeof THEMES)[number]>("system");
  const request = { session, format, theme: shade === "system" ? undefined : shade };
  async function save(): Promise<void> {
    const name =
      title
        .slice(0, 60)
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? "session";
    download(`${name}.${format}`, (await client.call("session.export", request)).text);
    closeDialog();
  }
  return (
    <Dialog wide title={w.exportTitle} onClose={closeDialog}>
      <div className="app-filters">
        <Segmented label={w.format} value={format} choices={FORMATS} onChange={setFormat} />
        {format === "html" && (
          <Segmented
            label={w.theme}
            value={shade}
            choices={THEMES.map((value) => ({ value, name: w.themes[value] }))}
            onChange={setShade}
          />
        )}
      </div>
      <Preview key={format} {...request} />
      <div className="pw-actions">
        <Button variant="primary" onClick={() => attempt(save())}>
          {w.saveFile}
        </Button>
      </div>
    </Dialog>
  );
}
