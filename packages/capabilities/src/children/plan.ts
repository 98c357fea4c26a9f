import { realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Api, Model } from "@earendil-works/pi-ai";
import { CONFIG_DIR_NAME } from "@earendil-works/pi-coding-agent";
import { toolPath } from "@pi-workbench/policy/files";
import type { Frame } from "../frame/frame.ts";
import { narrowTools, type ToolChoice } from "./narrow-tools.ts";
import type { ResourceCache, Resources } from "./resources.ts";
import { type Effort, findRole } from "./roles.ts";
import { checkSchema } from "./structured-output.ts";
import { mayRunCodeOf } from "./trust.ts";

export interface ChildRequest {
  name: string;
  role?: string;
  model?: string;
  effort?: Effort;
  tools?: string[];
  schema?: Record<string, unknown>;
  workingDir?: string;
  isolation?: "worktree";
  readOnly?: boolean;
  /** Added to the system prompt. */
  instructions?: string;
}

export interface ChildPlan extends ToolChoice, Pick<ChildRequest, "name" | "schema" | "isolation"> {
  cwd: string;
  /** Whether `cwd` is in the parent's folder. */
  inProject: boolean;
  model: Model<Api>;
  effort: Effort;
  readOnly: boolean;
  instructions: string;
  resources: Resources;
}

const DELEGATED =
  "Another agent has delegated this task to you. Nobody can answer questions. Only your last message goes back, so make it a complete report.";
const READS_ONLY =
  "You can only read. bash runs only plainly read-only commands, such as ls, cat, grep, find and git log.";

export function contains(folder: string, path: string): boolean {
  const within = relative(folder, path);
  return within.split(sep)[0] !== ".." && !isAbsolute(within);
}

export const modelName = ({ provider, id }: Model<Api>): string => `${provider}/${id}`;

export function roleFolders({ agentDir, context }: Frame): string[] {
  return [
    join(agentDir, "agents"),
    ...(context.isProjectTrusted() ? [join(context.cwd, CONFIG_DIR_NAME, "agents")] : []),
  ];
}

function findModel({ context }: Frame, wanted: string | undefined): Model<Api> {
  if (wanted === undefined && context.model) return context.model;
  const available = context.modelRegistry.getAvailable();
  const sameId = available.filter(({ id }) => id === wanted);
  const model =
    available.find((model) => modelName(model) === wanted) ??
    (sameId.length === 1 ? sameId[0] : sameId.find(({ provider }) => provider === context.model?.provider));
  if (model) return model;
  const names = (sameId.length > 0 ? sameId : available).slice(0, 30).map(modelName);
  throw new Error(`No one model matches "${wanted ?? ""}". Choose from: ${names.join(", ")}.`);
}

function findFolder(project: string, wanted: string): string {
  // As the gate read it.
  const path = toolPath(wanted, project) ?? resolve(project, wanted);
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`working_dir: ${path} is not a folder.`);
  return realpathSync(path);
}

export async function planChild(frame: Frame, cache: ResourceCache, request: ChildRequest): Promise<ChildPlan> {
  const { context, pi } = frame;
  const { name, schema, isolation } = request;
  const role = request.role === undefined ? undefined : findRole(request.role, roleFolders(frame));
  const preferred = request.role === undefined ? undefined : frame.settings.subagents.models[request.role];
  const model = findModel(frame, request.model ?? role?.model ?? (preferred || undefined));
  if (schema) checkSchema(schema);
  const cwd = request.workingDir === undefined ? context.cwd : findFolder(context.cwd, request.workingDir);
  const isProject = realpathSync(cwd) === realpathSync(context.cwd);
  const trusted = isProject ? context.isProjectTrusted() : mayRunCodeOf(frame, cwd);
  const resources = await cache.get(cwd, trusted);
  const readOnly = Boolean(request.readOnly || role?.readOnly);
  return {
    name,
    schema,
    isolation,
    cwd,
    inProject: isProject || contains(realpathSync(context.cwd), cwd),
    model,
    effort: request.effort ?? role?.effort ?? pi.getThinkingLevel(),
    readOnly,
    instructions: [request.instructions ?? DELEGATED, role?.prompt, readOnly && READS_ONLY]
      .filter(Boolean)
      .join("\n\n"),
    resources,
    ...narrowTools(frame, resources, [role?.tools, request.tools], readOnly),
  };
}
