import { agentCommands } from "../agents/commands.tsx";
import { machineCommands } from "../machines/commands.tsx";
import { currentModel } from "../session/open-models.ts";
import { settingsCommands } from "../settings/commands.tsx";
import { extensionCommands } from "../terminals/commands.tsx";
import { workCommands } from "../work/commands.tsx";
import { appCommands } from "./app-commands.tsx";
import type { Command } from "./command.ts";
import { sessionCommands } from "./session-commands.tsx";

/** Everything that can be done just now. */
export function allCommands(): Command[] {
  const model = currentModel();
  const app = [...appCommands(), ...machineCommands(), ...extensionCommands(), ...settingsCommands()];
  return model
    ? [...app.slice(0, 3), ...sessionCommands(model), ...agentCommands(model), ...workCommands(model), ...app.slice(3)]
    : app;
}
