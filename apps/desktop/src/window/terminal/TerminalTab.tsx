import { Banner, Button, EmptyState } from "@pi-workbench/ui-kit";
import { FileTabs } from "@pi-workbench/ui-kit/workspace";
import { MessageSquarePlus, Plus, SquareTerminal, X } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { client } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import type { TabProps } from "../panel/tabs.tsx";
import { attempt } from "../shell/overlays.tsx";
import { addToPrompt, CommandButtons, fenced, useOffered } from "../workspace/offered.tsx";
import { words } from "../workspace/words.ts";
import { attachTerminal } from "./attach-terminal.ts";
import { showTerminal, terminalsChanged, useChosenTerminal } from "./chosen-terminal.ts";

// xterm measures its cells once, so the font must be there first.
await document.fonts.load('12.5px "JetBrains Mono Variable"').catch(() => {});

function Screen({ id, onSelect }: { id: string; onSelect(text: string): void }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => (box.current ? attachTerminal(box.current, id, onSelect) : undefined), [id, onSelect]);
  return <div ref={box} className="app-pty" />;
}

export default function TerminalTab({ model: { session } }: TabProps): ReactElement {
  const w = words();
  const { id: chosen, changes } = useChosenTerminal();
  const { value: terminals, error } = useCall("pty.list", { session }, changes);
  const [selection, setSelection] = useState("");
  const shown = terminals?.find(({ id }) => id === chosen) ?? terminals?.at(-1);
  const open = (): void => attempt(client.call("pty.open", { session }).then(showTerminal));
  const close = (id: string): void => {
    if (id === chosen) useChosenTerminal.setState({ id: undefined });
    attempt(client.call("pty.close", { id }).finally(terminalsChanged));
  };
  const send = (): void => addToPrompt(session, `${fenced(selection.trimEnd())}\n`, "\n\n");
  const commands = [
    ...(selection ? [{ title: w.sendSelection, icon: <MessageSquarePlus />, run: send }] : []),
    { title: w.newTerminal, icon: <Plus />, run: open },
  ];
  useOffered([...commands, ...(shown ? [{ title: w.closeTerminal, icon: <X />, run: () => close(shown.id) }] : [])]);
  return (
    <div className="app-pane" aria-busy={!terminals && !error}>
      {error && <Banner level="error">{error}</Banner>}
      {terminals?.length === 0 && (
        <EmptyState
          icon={<SquareTerminal />}
          title={w.noTerminal}
          description={`${w.noTerminalText} ${w.leaveTerminal}`}
        >
          <Button onClick={open}>{w.newTerminal}</Button>
        </EmptyState>
      )}
      {terminals && shown && (
        <>
          <div className="app-toolbar">
            <FileTabs
              tabs={terminals}
              selected={shown.id}
              onSelect={(id) => useChosenTerminal.setState({ id, wantsFocus: true })}
              onClose={close}
            />
            <CommandButtons commands={commands} />
          </div>
          <Screen key={shown.id} id={shown.id} onSelect={setSelection} />
        </>
      )}
    </div>
  );
}
