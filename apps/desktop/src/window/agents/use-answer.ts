import { messageOf } from "@pi-workbench/agent-host/protocol";
import { useEffect, useState } from "react";
import { act } from "../capabilities/published.ts";
import type { SessionModel } from "../session/session-model.ts";

/** The result of one of the workflows' actions, asked for again when `revision` changes. */
export function useAnswer<Value>(
  model: SessionModel,
  action: string,
  id?: string,
  revision?: unknown,
): { value?: Value; error?: string } {
  const [answer, setAnswer] = useState<{ value?: Value; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    act<Value>(model, "workflows", action, { id }).then(
      (value) => wanted && setAnswer({ value }),
      (error: unknown) => wanted && setAnswer({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [model, action, id, revision]);
  return answer;
}
