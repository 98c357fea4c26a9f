import { type MethodName, messageOf, type ParamsOf, type ResultOf } from "@pi-workbench/agent-host/protocol";
import { useEffect, useRef, useState } from "react";
import type { AppTable } from "../../shared/app-table.ts";
import { client, useHost } from "./host.ts";

/**
 * The last answer to a call that is made again when its parameters or `revision` change. With `params` undefined it is
 * not made. One is in flight at a time, so fast typing asks only for what was typed last.
 */
export function useCall<Name extends MethodName<AppTable>>(
  name: Name,
  params: ParamsOf<AppTable[Name]> | undefined,
  revision?: unknown,
): { value?: ResultOf<AppTable[Name]>; error?: string } {
  const [answer, setAnswer] = useState<{ value?: ResultOf<AppTable[Name]>; error?: string }>({});
  const connected = useHost(({ status }) => status.state === "open");
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const json = JSON.stringify(params);
  useEffect(() => {
    if (json === undefined || !connected) return;
    let wanted = true;
    queue.current = queue.current.then(async () => {
      if (wanted)
        setAnswer(
          await client.call(name, JSON.parse(json)).then(
            (value) => ({ value }),
            (error: unknown) => ({ error: messageOf(error) }),
          ),
        );
    });
    return () => {
      wanted = false;
    };
  }, [name, json, connected, revision]);
  return json === undefined ? {} : answer;
}
