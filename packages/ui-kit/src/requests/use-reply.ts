import { useState } from "react";
import { type Action, useAction } from "../foundation/use-action.ts";

export interface KeepsDraft {
  /** Unique to the request. With one, what was typed is still there when the card is next shown, until it is sent. */
  draftKey?: string;
}

interface Reply<Draft> extends Action {
  draft: Draft;
  setDraft(draft: Draft): void;
}

/** In memory only, since an answer may be a secret. */
const unsent = new Map<string | undefined, unknown>();

/** A card's answer while it is being written. `run` sends it. */
export function useReply<Draft>(draftKey: string | undefined, blank: Draft): Reply<Draft> {
  const [draft, setShown] = useState((unsent.get(draftKey) as Draft | undefined) ?? blank);
  const action = useAction();
  return {
    ...action,
    draft,
    setDraft(next) {
      if (draftKey) unsent.set(draftKey, next);
      setShown(next);
    },
    run: (send) =>
      action.run(async () => {
        await send();
        unsent.delete(draftKey);
      }),
  };
}
