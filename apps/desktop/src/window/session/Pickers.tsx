import type { ModelRef } from "@pi-workbench/agent-host/protocol";
import { ModelPicker, ThinkingPicker } from "@pi-workbench/ui-kit";
import { ShieldCheck } from "lucide-react";
import { memo, type ReactElement, useMemo } from "react";
import { client, useHost, warmUp } from "../connection/host.ts";
import { showDialog } from "../shell/navigation.ts";
import { reportFailure } from "./problems.ts";
import { type SessionModel, useSession } from "./session-model.ts";

const keyOf = ({ provider, id }: ModelRef): string => `${provider}/${id}`;

export const Pickers = memo(function Pickers({ model: open }: { model: SessionModel }): ReactElement {
  const { session } = open;
  const catalog = useHost((host) => (host.catalog.status === "ready" ? host.catalog : undefined));
  const { model, thinkingLevel, extensionModels } = useSession(open, ({ model, thinkingLevel, extensionModels }) => ({
    model,
    thinkingLevel,
    extensionModels,
  }));
  const models = useMemo(
    () => new Map([...(catalog?.models ?? []), ...extensionModels].map((info) => [keyOf(info), info])),
    [catalog, extensionModels],
  );
  const options = useMemo(() => [...models.values()], [models]);
  const chosen = model ?? catalog?.defaultModel ?? null;
  return (
    <>
      <span className="app-mode" title="The agent asks before it changes a file or runs a command.">
        <ShieldCheck />
        Ask
      </span>
      {(catalog || chosen) && (
        <ModelPicker
          models={options}
          value={chosen}
          onOpen={warmUp}
          onAddModel={() => showDialog("models")}
          onChange={({ provider, id }) =>
            reportFailure(session, client.call("session.setModel", { session, model: { provider, id } }))
          }
        />
      )}
      <ThinkingPicker
        levels={(chosen && models.get(keyOf(chosen))?.thinkingLevels) ?? []}
        value={thinkingLevel ?? catalog?.defaultThinkingLevel ?? "off"}
        onChange={(level) => reportFailure(session, client.call("session.setThinkingLevel", { session, level }))}
      />
    </>
  );
});
