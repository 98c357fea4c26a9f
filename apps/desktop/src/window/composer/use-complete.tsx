import type { SlashCommand } from "@pi-workbench/agent-host/protocol";
import type { Completion } from "@pi-workbench/ui-kit";
import { File, Puzzle, ScrollText, Sparkles } from "lucide-react";
import { useCallback } from "react";
import { ranked } from "../commands/command.ts";
import { allCommands } from "../commands/registry.ts";
import { client } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";

const ICONS = { extension: <Puzzle />, prompt: <ScrollText />, skill: <Sparkles /> };

/** Our own commands are offered at once. pi's need its engine, and join them when it has answered. */
export function useComplete(
  model: SessionModel,
  typingCommand: boolean,
): (sign: "/" | "@", query: string) => Completion[] | Promise<Completion[]> {
  const { session } = model;
  const generation = useSession(model, ({ extensionUi }) => extensionUi.generation);
  const pis: SlashCommand[] | undefined = useCall(
    "session.commands",
    typingCommand ? { session } : undefined,
    generation,
  ).value;
  return useCallback(
    (sign, query) => {
      if (sign === "@")
        return client
          .call("files.find", { session, query })
          .then((paths) => paths.map((value) => ({ value, icon: <File /> })));
      const ours = allCommands().flatMap(({ slash, title, icon }) =>
        slash ? [{ value: slash, description: title, icon }] : [],
      );
      const theirs = (pis ?? []).filter(({ name }) => !ours.some(({ value }) => value === name));
      return ranked(
        query,
        [
          ...ours,
          ...theirs.map(({ name, description, source }) => ({ value: name, description, icon: ICONS[source] })),
        ],
        ({ value }) => value,
      );
    },
    [session, pis],
  );
}
