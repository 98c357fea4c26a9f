import type { Mode, ToolPreset } from "@pi-workbench/agent-host/protocol";
import { ChoiceMenu, ModelPicker, ThinkingPicker } from "@pi-workbench/ui-kit";
import { ClipboardList, ShieldCheck, Wrench, Zap } from "lucide-react";
import { memo, type ReactElement, type ReactNode } from "react";
import { GroupSwitch } from "../agents/GroupSwitch.tsx";
import { client, useHost, warmUp } from "../connection/host.ts";
import { words } from "../language/words.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";
import { ModelDialog } from "../setup/ModelSetupScreens.tsx";
import { attempt, showDialog } from "../shell/overlays.tsx";
import { useIsHeldElsewhere } from "../terminals/live.ts";
import { SandboxSwitch } from "../work/Work.tsx";
import { chooseModel, useModels } from "./models.ts";
import { UnavailableModel } from "./UnavailableModel.tsx";

export const MODE_ICONS: Record<Mode, ReactElement> = { plan: <ClipboardList />, ask: <ShieldCheck />, full: <Zap /> };
export const MODES: Mode[] = ["plan", "ask", "full"];
export const PRESETS: ToolPreset[] = ["default", "readOnly", "all", "none"];

export const Pickers = memo(function Pickers({ model }: { model: SessionModel }): ReactElement | null {
  const w = words();
  const { session } = model;
  const catalog = useHost((host) => host.catalog);
  const { mode, toolPreset, thinkingLevel } = useSession(model, ({ mode, toolPreset, thinkingLevel }) => ({
    mode,
    toolPreset,
    thinkingLevel,
  }));
  const { offered, chosen, info } = useModels(model);
  // A terminal's pi has its own model and tools, and no approval mode.
  if (useIsHeldElsewhere(model)) return null;
  return (
    <>
      <ChoiceMenu
        label={w.mode}
        icon={MODE_ICONS[mode]}
        value={mode}
        choices={MODES.map((value) => ({ value, name: w.modes[value], hint: w.modeHints[value] }))}
        onChange={(next) => attempt(client.call("session.setMode", { session, mode: next }))}
      />
      {(catalog.status !== "loading" || chosen) && (
        <ModelPicker
          models={offered}
          value={chosen}
          onOpen={warmUp}
          onAddModel={() => showDialog(<ModelDialog />)}
          onChange={(next) => chooseModel(session, next)}
        />
      )}
      <ThinkingPicker
        levels={info?.thinkingLevels ?? []}
        value={thinkingLevel ?? (catalog.status === "ready" ? catalog.defaultThinkingLevel : "off")}
        onChange={(level) => attempt(client.call("session.setThinkingLevel", { session, level }))}
      />
      <ChoiceMenu
        label={w.tools}
        icon={<Wrench />}
        iconOnly={toolPreset === "default"}
        value={toolPreset}
        choices={PRESETS.map((value) => ({ value, name: w.presets[value] }))}
        onChange={(preset) => attempt(client.call("session.setToolPreset", { session, preset }))}
      />
      <SandboxSwitch model={model} />
      <GroupSwitch model={model} />
    </>
  );
});

/** Above the composer while prompts would be refused. */
export const ModelWarning = memo(function ModelWarning({ model }: { model: SessionModel }): ReactNode {
  const { chosen, info } = useModels(model);
  return !useIsHeldElsewhere(model) && chosen && !info && <UnavailableModel model={chosen} />;
});
