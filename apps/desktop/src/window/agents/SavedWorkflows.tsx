import { ActionForm, Banner, ChoiceMenu, CodeBlock, Dialog, TextField } from "@pi-workbench/ui-kit";
import { Workflow } from "lucide-react";
import { type ReactElement, useState } from "react";
import { act } from "../capabilities/published.ts";
import type { SessionModel } from "../session/session-model.ts";
import { closeDialog } from "../shell/overlays.tsx";
import { openAgents } from "./opened.ts";
import { useAnswer } from "./use-answer.ts";
import { words } from "./words.ts";

/** Shows a saved script, and runs exactly what it showed. */
export default function SavedWorkflows({ model }: { model: SessionModel }): ReactElement {
  const w = words();
  const { value: saved, error: unread } = useAnswer<{ name: string; script: string }[]>(model, "saved");
  const [name, setName] = useState<string>();
  const [args, setArgs] = useState("");
  const chosen = saved?.find((script) => script.name === name) ?? saved?.[0];
  async function start(): Promise<void> {
    const id = await act<string>(model, "workflows", "run", { title: chosen?.name, script: chosen?.script, args });
    closeDialog();
    openAgents(model, { run: id });
  }
  return (
    <Dialog title={w.savedScripts} wide onClose={closeDialog}>
      {unread ? (
        <Banner level="error">{unread}</Banner>
      ) : (
        !chosen && <p className="pw-hint">{saved ? w.noSaved : w.loading}</p>
      )}
      {saved && chosen && (
        <ActionForm submitLabel={w.run} onSubmit={start}>
          <div>
            <ChoiceMenu
              label={w.script}
              icon={<Workflow />}
              value={chosen.name}
              choices={saved.map(({ name }) => ({ value: name, name }))}
              onChange={setName}
            />
          </div>
          <div className="app-saved-script" tabIndex={0}>
            <CodeBlock code={chosen.script} language="js" />
          </div>
          <TextField label={w.arguments} hint={w.argumentsHint} value={args} onChange={setArgs} />
        </ActionForm>
      )}
    </Dialog>
  );
}
