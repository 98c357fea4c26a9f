import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import {
  type LoadExtensionsResult,
  type ProjectTrustContext,
  type ProjectTrustEventResult,
  ProjectTrustStore,
  type SettingsManager,
} from "@earendil-works/pi-coding-agent";
import { messageOf, ProtocolError } from "../../protocol/errors.ts";
import type { Diagnostic } from "../../protocol/models.ts";
import type { UserRequests } from "../session/user-requests.ts";

export interface TrustQuestion {
  agentDir: string;
  settings: SettingsManager;
  /** The user's own extensions. Nothing of the project has loaded. */
  extensions: LoadExtensionsResult;
  context: ProjectTrustContext;
  requests: UserRequests;
  report(diagnostic: Diagnostic): void;
}

async function askExtensions({ extensions, context, report }: TrustQuestion): Promise<ProjectTrustEventResult> {
  for (const { path, handlers } of extensions.extensions) {
    for (const handler of handlers.get("project_trust") ?? []) {
      try {
        const result = (await handler({ type: "project_trust", cwd: context.cwd }, context)) as ProjectTrustEventResult;
        if (result.trusted !== "undecided") return result;
      } catch (error) {
        report({ level: "warning", message: `Extension "${path}" failed to decide on trust: ${messageOf(error)}` });
      }
    }
  }
  return { trusted: "undecided" };
}

async function askUser({ context, requests }: TrustQuestion, store: ProjectTrustStore): Promise<boolean> {
  const folder = realpathSync(context.cwd);
  const parentFolder = dirname(folder) === folder ? null : dirname(folder);
  const answer = await requests.ask({ kind: "trust", folder, parentFolder });
  if (!answer) throw new ProtocolError("cancelled", "Stopped before the project was trusted or declined.");
  if (answer.choice === "always") store.set(folder, true);
  if (answer.choice === "parent") store.set(parentFolder ?? folder, true);
  return answer.choice !== "no";
}

/** In pi's order: extensions, the trust store, `defaultProjectTrust`, then the user. */
export async function decideTrust(question: TrustQuestion): Promise<boolean> {
  const store = new ProjectTrustStore(question.agentDir);
  const { cwd } = question.context;
  const { trusted, remember } = await askExtensions(question);
  if (trusted !== "undecided") {
    if (remember) store.set(cwd, trusted === "yes");
    return trusted === "yes";
  }
  const saved = store.get(cwd);
  if (saved !== null) return saved;
  const policy = question.settings.getDefaultProjectTrust();
  return policy === "ask" ? askUser(question, store) : policy === "always";
}
