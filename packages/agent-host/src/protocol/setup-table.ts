import type { StoredRule } from "@pi-workbench/policy/types";
import * as z from "zod";
import { type Loaded, type ModelInfo, modelRef } from "./models.ts";
import {
  type Endpoint,
  type EndpointModel,
  endpointModel,
  type FoundPackage,
  inPlace,
  type Job,
  jobRequest,
  type LoadProblems,
  type McpServers,
  type McpTest,
  mcpConfig,
  type PiSettings,
  type Preferences,
  piSettings,
  preferences,
  type Resources,
  resourceKind,
  type SkillPreview,
  type Stored,
  scope,
  type TrustEntry,
} from "./setup.ts";
import { type Folding, method, returns, topic } from "./table.ts";

/** For a small state that is sent whole. */
export const replaced = <State>(): Folding<State, State> => ({
  reduce: (_state, next) => next,
  merge: (_earlier, later) => later,
});

const nothing = z.object({});
const typed = z.string().trim().min(1);
const ofProvider = z.object({ provider: z.string() });
const ofServer = inPlace.extend({ name: z.string() });
const address = z.object({ url: typed, key: typed.optional() });

/** Rows that need pi's code. The host passes them to an engine. */
export const engineWork = {
  "models.saveKey": method(ofProvider.extend({ key: typed })),
  "models.signOut": method(ofProvider),
  "models.withoutAccount": method(nothing, returns<ModelInfo[]>()),
  "models.test": method(z.object({ model: modelRef }), returns<{ milliseconds: number }>()),
  "models.discover": method(address.extend({ provider: z.string().optional() }), returns<EndpointModel[]>()),
  /** Without `models`, all that the server lists are added. */
  "models.addServer": method(
    address.extend({
      provider: typed.optional(),
      api: typed.optional(),
      models: z.array(endpointModel).min(1).optional(),
    }),
    returns<{ provider: string }>(),
  ),
  "models.changeServer": method(
    address.extend({
      ...ofProvider.shape,
      api: typed.optional(),
      models: z.array(endpointModel),
      dropped: z.array(z.string()),
    }),
  ),
  "models.removeServer": method(ofProvider),

  /** With `replaces`, an edit of that entry. */
  "mcp.save": method(
    ofServer.extend({
      scope,
      config: mcpConfig,
      replaces: z.object({ name: z.string(), revision: z.string() }).optional(),
    }),
  ),
  "mcp.import": method(inPlace.extend({ text: typed.max(1_000_000) }), returns<string[]>()),
  "mcp.remove": method(ofServer.extend({ scope })),
  "mcp.enable": method(ofServer.extend({ enabled: z.boolean() })),
  "mcp.test": method(ofServer, returns<McpTest>()),
  "mcp.signOut": method(ofServer),

  "resources.enable": method(inPlace.extend({ kind: resourceKind, path: z.string(), enabled: z.boolean() })),
  "packages.search": method(z.object({ query: z.string().max(200) }), returns<FoundPackage[]>()),
  "skills.preview": method(z.object({ source: typed }), returns<SkillPreview[]>()),
  "skills.install": method(inPlace.extend({ id: z.uuid() })),
  "skills.remove": method(inPlace.extend({ path: z.string() }), returns<{ keptAt: string }>()),
};

/** What an engine lists for the topics of the same names. */
export const engineListings = {
  mcp: method(inPlace, returns<McpServers>()),
  resources: method(inPlace, returns<Resources>()),
  "resources.problems": method(inPlace, returns<LoadProblems>()),
};

export const preferencesTable = {
  preferences: topic(nothing, replaced<Stored<Preferences>>()),
  "preferences.set": method(preferences),
};

export const setupTable = {
  ...engineWork,
  piSettings: topic(nothing, replaced<Loaded<Stored<PiSettings>>>()),
  endpoints: topic(nothing, replaced<Loaded<Stored<Endpoint[]>>>()),
  trust: topic(nothing, replaced<Loaded<Stored<TrustEntry[]>>>()),
  mcp: topic(inPlace, replaced<Loaded<McpServers>>()),
  resources: topic(inPlace, replaced<Loaded<Resources>>()),
  "resources.problems": topic(inPlace, replaced<Loaded<LoadProblems>>()),
  jobs: topic(nothing, replaced<Job[]>()),

  /** Null removes the setting, so that pi's default holds. */
  "piSettings.set": method(z.object({ name: piSettings.keyof(), value: z.unknown() })),
  "models.setDefault": method(z.object({ model: modelRef })),
  "models.setFavourite": method(z.object({ model: modelRef, favourite: z.boolean() })),
  "trust.grant": method(z.object({ folder: typed })),
  "trust.revoke": method(z.object({ folder: typed }), returns<{ stillWorking: number }>()),
  "rules.all": method(nothing, returns<StoredRule[]>()),
  "sessions.reload": method(nothing, returns<{ reloaded: number; stillWorking: number }>()),
  "jobs.start": method(jobRequest, returns<{ id: string }>()),
  "jobs.answer": method(z.object({ id: z.string(), questionId: z.string(), answer: z.string() })),
  /** Cancels the job if it is running. */
  "jobs.dismiss": method(z.object({ id: z.string() })),
  /** `logs` are the caller's own, by title. They come back as part of the report, without their secrets. */
  diagnostics: method(z.object({ logs: z.record(z.string(), z.string()).optional() }), returns<string>()),
};

export type EngineWork = typeof engineWork & typeof engineListings;
export type SetupTable = typeof setupTable;
