import type * as z from "zod";
import type { JobRequest } from "../../protocol/setup.ts";
import type { EngineWork } from "../../protocol/setup-table.ts";
import type { ResultOf } from "../../protocol/table.ts";
import { signInToServer, signOutOfServer, testServer } from "../mcp/connection.ts";
import { enableServer, importServers, listServers, removeServer, saveServer } from "../mcp/servers.ts";
import { saveKey, signIn, signOut } from "../models/accounts.ts";
import { modelsWithoutAccount, testModel } from "../models/catalog.ts";
import { addEndpoint, changeEndpoint, discoverModels, removeEndpoint } from "../models/endpoints.ts";
import { changePackage, searchPackages } from "../packages/packages.ts";
import { enableResource, listResources } from "../packages/resources.ts";
import { installSkill, previewSkills, removeSkill } from "../packages/skills.ts";
import { loadDiagnostics } from "../runtime/services.ts";
import { type SetupContext, withServices } from "./context.ts";
import type { JobFeed } from "./job-feed.ts";

type Work<Row extends EngineWork[keyof EngineWork]> = (
  context: SetupContext,
  params: z.output<Row["params"]>,
) => ResultOf<Row> | Promise<ResultOf<Row>>;

const WORK: { [Name in keyof EngineWork]: Work<EngineWork[Name]> } = {
  "models.saveKey": saveKey,
  "models.signOut": signOut,
  "models.withoutAccount": modelsWithoutAccount,
  "models.test": testModel,
  "models.discover": discoverModels,
  "models.addServer": addEndpoint,
  "models.changeServer": changeEndpoint,
  "models.removeServer": removeEndpoint,
  mcp: listServers,
  "mcp.save": saveServer,
  "mcp.import": importServers,
  "mcp.remove": removeServer,
  "mcp.enable": enableServer,
  "mcp.test": testServer,
  "mcp.signOut": signOutOfServer,
  resources: listResources,
  "resources.problems": (context) => withServices(context, (services) => ({ diagnostics: loadDiagnostics(services) })),
  "resources.enable": enableResource,
  "packages.search": searchPackages,
  "skills.preview": previewSkills,
  "skills.install": installSkill,
  "skills.remove": removeSkill,
};

/** The host has checked `params` against the row. */
export function doWork(context: SetupContext, name: keyof EngineWork, params: unknown): unknown {
  return WORK[name](context, params as never);
}

export function runJob(context: SetupContext, request: JobRequest, job: JobFeed): Promise<void> {
  if (request.kind === "signIn") return signIn(context, request.subject, request.method, job);
  if (request.kind === "mcpSignIn") return signInToServer(context, request.subject, job);
  return changePackage(context, request.kind, request.subject, job);
}
