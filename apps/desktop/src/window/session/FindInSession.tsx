import { FindBar } from "@pi-workbench/ui-kit";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { useStore } from "zustand";
import { focusComposer } from "../composer/focus.ts";
import { useCall } from "../connection/use-call.ts";
import type { SessionModel } from "./session-model.ts";

/** The host searches the file, so turns that are not loaded are found too. It starts at the newest match. */
export function FindInSession({ model, text }: { model: SessionModel; text: string }): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const through = useStore(model.store, ({ history }) =>
    history?.joinsAt === undefined ? history?.head.at(-1)?.at : undefined,
  );
  const { value: matches } = useCall("session.find", text ? { session: model.session, text, through } : undefined);
  const [position, setPosition] = useState({ matches, index: 0 });
  const index = position.matches === matches ? position.index : (matches?.length ?? 0) - 1;
  useEffect(() => field.current?.select(), []);
  useEffect(() => {
    const at = matches?.[index];
    if (at !== undefined)
      model.ensureHistory().then(
        () => model.store.setState({ focus: { at, reveal: true } }),
        () => {},
      );
  }, [model, matches, index]);
  return (
    <div className="app-find">
      <FindBar
        ref={field}
        text={text}
        count={matches?.length}
        index={index}
        onChange={(find) => model.store.setState({ find })}
        onStep={(by) =>
          matches?.length && setPosition({ matches, index: (index + by + matches.length) % matches.length })
        }
        onClose={() => {
          model.store.setState({ find: undefined });
          focusComposer();
        }}
      />
    </div>
  );
}
