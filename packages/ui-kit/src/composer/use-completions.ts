import { useEffect, useState } from "react";
import { type Completion, type Trigger, triggerAt } from "./completion.ts";

export type Complete = (sign: Trigger["sign"], query: string) => Completion[] | Promise<Completion[]>;

/** The offers for the word at the caret. Those for the last keystroke stay until the next ones arrive. */
export function useCompletions(
  text: string,
  caret: number,
  complete: Complete | undefined,
): { trigger?: Trigger; offers: Completion[]; dismiss(): void } {
  const [dismissedAt, setDismissedAt] = useState<number>();
  const [answer, setAnswer] = useState<{ sign?: string; offers: Completion[] }>({ offers: [] });
  const found = complete && triggerAt(text, caret);
  const trigger = found?.start === dismissedAt ? undefined : found;
  if (!found && dismissedAt !== undefined) setDismissedAt(undefined);

  const { sign, query = "" } = trigger ?? {};
  useEffect(() => {
    if (!sign) return;
    let wanted = true;
    void Promise.resolve(complete?.(sign, query))
      .catch(() => [])
      .then((offers = []) => wanted && setAnswer({ sign, offers }));
    return () => {
      wanted = false;
    };
  }, [complete, sign, query]);

  // A command that is typed in full is sent by Enter, not completed again.
  const typedInFull = sign === "/" && answer.offers.some(({ value }) => value === query);
  return {
    trigger,
    offers: sign && sign === answer.sign && !typedInFull ? answer.offers : [],
    dismiss: () => setDismissedAt(found?.start),
  };
}
