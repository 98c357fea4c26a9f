import type { SkillPreview } from "@pi-workbench/agent-host/protocol";
import { Button, Dialog, Form, TextField, useAction } from "@pi-workbench/ui-kit";
import { SelectField, TextBlock } from "@pi-workbench/ui-kit/settings";
import { type ReactElement, useState } from "react";
import { client } from "../connection/host.ts";
import { closeDialog } from "../shell/overlays.tsx";
import { Problems } from "./parts.tsx";
import type { Place } from "./project-scope.tsx";
import { words } from "./words.ts";

export function SkillDialog({ cwd }: Place): ReactElement {
  const w = words();
  const [source, setSource] = useState("");
  const [previews, setPreviews] = useState<SkillPreview[]>([]);
  const [chosen, setChosen] = useState("");
  const { busy, error, run } = useAction();
  const shown = previews.find(({ id }) => id === chosen) ?? previews[0];

  async function preview(): Promise<void> {
    setPreviews([]);
    setPreviews(await client.call("skills.preview", { source }));
  }

  async function install(id: string): Promise<void> {
    await client.call("skills.install", { id, cwd });
    setPreviews(previews.filter((other) => other.id !== id));
    if (previews.length === 1) closeDialog();
  }

  return (
    <Dialog wide title={w.addSkill} description={w.addSkillHint} onClose={closeDialog}>
      <Form className="app-settings-bar" onSubmit={() => run(preview)}>
        <TextField autoFocus required label={w.skillSource} value={source} onChange={setSource} />
        <Button type="submit" disabled={busy}>
          {busy ? w.fetching : w.readIt}
        </Button>
      </Form>
      <Problems of={[error]} />
      {shown && (
        <>
          {previews.length > 1 && (
            <SelectField
              label={w.kinds.skills}
              value={shown.id}
              names={Object.fromEntries(previews.map(({ id, name }) => [id, name]))}
              onChange={setChosen}
            />
          )}
          <TextBlock label="SKILL.md">{shown.text}</TextBlock>
          <p className="pw-hint">{w.skillFiles(shown.files.length, shown.files.slice(0, 30).join(", "))}</p>
          <div className="pw-actions">
            <Button variant="primary" disabled={busy} onClick={() => run(() => install(shown.id))}>
              {w.installNamed(shown.name)}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
