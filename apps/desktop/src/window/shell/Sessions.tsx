import {
  ActionMenu,
  type ListedSession,
  type MachineSessions,
  type MenuAction,
  SessionList,
} from "@pi-workbench/ui-kit";
import { type ReactElement, useMemo } from "react";
import { asMenuAction } from "../commands/command.ts";
import { unheardFrom, useHosts } from "../connection/hosts.ts";
import { HERE, nameOnItsMachine } from "../connection/names.ts";
import { words } from "../language/words.ts";
import { fileCommands } from "../library/changes.tsx";
import { commandsOf } from "../machines/commands.tsx";
import { useMachines } from "../machines/machines.ts";
import { LinkLabel } from "../machines/status.tsx";
import { words as machineWords } from "../machines/words.ts";
import { modelFor } from "../session/open-models.ts";
import { listingOf } from "./listing.ts";
import { nameOf, showSession, startSession, useNavigation } from "./navigation.ts";
import { attempt } from "./overlays.tsx";

const PREFETCH_AFTER_MS = 40;

const isUnsaved = ({ id, path }: ListedSession): boolean => id === path;

function nameOfListed(session: ListedSession): string {
  const { id, path, machine = HERE } = session;
  return isUnsaved(session) ? id : nameOf({ id: nameOnItsMachine(id), path: nameOnItsMachine(path), machine });
}

function open(session: ListedSession): void {
  const name = nameOfListed(session);
  // First, so that the host reads while the old screen is taken down.
  if (!isUnsaved(session)) modelFor(name);
  showSession(name);
}

const actions = (session: ListedSession): MenuAction[] =>
  fileCommands(nameOfListed(session), session).map(asMenuAction);

let prefetchTimer: number | undefined;

/** A pointer that rests on a session is likely to open it. */
function prefetch(session: ListedSession): void {
  clearTimeout(prefetchTimer);
  if (!isUnsaved(session)) prefetchTimer = window.setTimeout(() => modelFor(nameOfListed(session)), PREFETCH_AFTER_MS);
}

export function Sessions(): ReactElement {
  const hosts = useHosts();
  const others = useMachines((state) => state.machines);
  const showArchived = useNavigation((navigation) => navigation.showArchived);
  const selected = useNavigation(({ route }) => (route.view === "session" ? route.session : undefined));
  const { listings, ...listed } = useMemo(() => {
    const listings = [HERE, ...others.map(({ id }) => id)].map((id) =>
      listingOf(hosts[id] ?? unheardFrom(id), showArchived),
    );
    const machines = others.map(
      (machine, index): MachineSessions => ({
        id: machine.id,
        name: machine.name,
        sessions: listings[index + 1]?.sessions ?? [],
        status: <LinkLabel machine={machine} />,
        menu: <ActionMenu label={machineWords().actions} actions={() => commandsOf(machine).map(asMenuAction)} />,
      }),
    );
    return {
      listings,
      machines,
      sessions: listings[0]?.sessions ?? [],
      activity: Object.assign({}, ...listings.map(({ activity }) => activity)),
      marks: Object.assign({}, ...listings.map(({ marks }) => marks)),
      unread: listings.flatMap(({ unread }) => unread),
    };
  }, [hosts, others, showArchived]);
  const selectedPath = useMemo(
    () =>
      listings.flatMap(({ sessions }) => sessions.find(({ id, path }) => selected === id || selected === path) ?? [])[0]
        ?.path,
    [listings, selected],
  );
  return (
    <SessionList
      {...listed}
      actions={actions}
      loading={hosts[HERE]?.list.loading ?? true}
      selectedPath={selectedPath}
      emptyText={showArchived ? words().nothingArchived : undefined}
      onOpen={open}
      onPointAt={prefetch}
      onNewSession={(cwd, machine = HERE) => attempt(startSession(cwd, { machine }))}
    />
  );
}
