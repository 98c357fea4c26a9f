import { type MethodName, messageOf, type ParamsOf, type ResultOf } from "@pi-workbench/agent-host/protocol";
import { useEffect, useRef, useState } from "react";
import type { AppTable } from "../../shared/app-table.ts";
import { client, useHost } from "./host.ts";
import { clientOn, useHosts } from "./hosts.ts";
import { machineOf } from "./names.ts";

interface Answer<Name extends MethodName<AppTable>> {
  value?: ResultOf<AppTable[Name]>;
  error?: string;
}

/**
 * The last answer to a call that is made again when its parameters or `revision` change. With `params` undefined it is
 * not made. One is in flight at a time, so fast typing asks only for what was typed last.
 */
export function useCall<Name extends MethodName<AppTable>>(
  name: Name,
  params: ParamsOf<AppTable[Name]> | undefined,
  revision?: unknown,
): Answer<Name> {
  const onScreen = useHost((host) => host.machine);
  const { session } = Object(params);
  return useCallOn(session ? machineOf(session) : onScreen, name, params, revision);
}

export function useCallOn<Name extends MethodName<AppTable>>(
  machine: string,
  name: Name,
  params: ParamsOf<AppTable[Name]> | undefined,
  revision?: unknown,
): Answer<Name> {
  const [answer, setAnswer] = useState<Answer<Name>>({});
  const connected = useHosts((hosts) => hosts[machine]?.status.state === "open");
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const json = JSON.stringify(params);
  useEffect(() => {
    if (json === undefined || !connected) return;
    const asked = JSON.parse(json);
    let wanted = true;
    queue.current = queue.current.then(async () => {
      if (wanted)
        setAnswer(
          await (asked.session ? client : clientOn(machine)).call(name, asked).then(
            (value) => ({ value }),
            (error: unknown) => ({ error: messageOf(error) }),
          ),
        );
    });
    return () => {
      wanted = false;
    };
  }, [machine, name, json, connected, revision]);
  return json === undefined ? {} : answer;
}
