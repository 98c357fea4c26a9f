import { GROUPS, type Group, type GroupState, groupsAskedFor } from "@pi-workbench/capabilities/types";
import { SwitchMenu } from "@pi-workbench/ui-kit";
import { Blocks } from "lucide-react";
import { type ReactElement, useDeferredValue, useMemo } from "react";
import { act, useIsLive, usePublished } from "../capabilities/published.ts";
import { useDraft } from "../drafts/drafts.ts";
import type { SessionModel } from "../session/session-model.ts";
import { attempt } from "../shell/overlays.tsx";
import { words } from "./words.ts";

/** Switches groups of tools on, and shows which the message being written will load. */
export function GroupSwitch({ model }: { model: SessionModel }): ReactElement {
  const w = words();
  const states = usePublished<Record<Group, GroupState>>(model, "groups");
  const isLive = useIsLive(model);
  const draft = useDeferredValue(useDraft(model.session));
  const asked = useMemo(() => groupsAskedFor(draft), [draft]);
  const switches = GROUPS.map((value) => {
    const [name, purpose] = w.groups[value];
    const loaded = states[value] === "loaded";
    const locked = loaded || asked.includes(value);
    // A choice that no prompt has used ends with its engine.
    const on = locked || (isLive && states[value] === "chosen");
    return { value, name, loaded, locked, on, hint: loaded ? w.loaded : locked ? w.askedFor : purpose };
  });
  const coming = switches.filter(({ on, loaded }) => on && !loaded).map(({ name }) => name);
  return (
    <SwitchMenu
      label={w.capabilities}
      icon={<Blocks />}
      preview={coming.length > 0 ? w.willLoad(coming) : undefined}
      switches={switches}
      onChange={(group, on) => attempt(act(model, "groups", "choose", { group, on }))}
    />
  );
}
