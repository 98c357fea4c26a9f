import { Activity, type ReactElement, type ReactNode } from "react";
import { useHost } from "../connection/host.ts";
import { useMachine } from "../machines/machines.ts";
import { words } from "../machines/words.ts";

/** For settings that the machine on screen keeps. They are hidden, not dropped, so that what was typed outlasts the link. */
export function WhileOnline({ children }: { children: ReactNode }): ReactElement {
  const id = useHost(({ machine }) => machine);
  const name = useMachine(id)?.name ?? id;
  const isOffline = useHost(({ info }) => info?.offline);
  return (
    <>
      {isOffline && <p className="pw-hint">{words().settingsOffline(name)}</p>}
      <Activity mode={isOffline ? "hidden" : "visible"}>{children}</Activity>
    </>
  );
}
