// The commands that read and change session files. They start no host and never load pi.

import { once } from "node:events";
import { resolve } from "node:path";
import type { Client } from "@pi-workbench/agent-host/client";
import { claimSession, heldBy } from "@pi-workbench/runtime-registry";
import {
  type ExportFormat,
  openSession,
  openSessionStore,
  type Problem,
  projectName,
  repairSession,
  type SearchOptions,
  SessionLocations,
  type SessionStore,
  type UsageFilters,
  type UsageTotals,
} from "@pi-workbench/session-store";
import type { AppTable } from "../shared/app-table.ts";
import { localTime, oneLine, printColumns, printJson } from "./print.ts";
import { localRegistry } from "./ps.ts";

interface Output {
  json?: boolean;
  via?: string;
}

function openStore(): Promise<SessionStore> {
  return openSessionStore({
    onProgress({ done, total }) {
      if (process.stderr.isTTY)
        process.stderr.write(`\r\x1b[K${done < total ? `Indexing ${done} of ${total} sessions` : ""}`);
    },
  });
}

/** Asks this machine's files or, given a command, the host at its other end. */
async function ask<T>(
  command: string | undefined,
  ofStore: (store: SessionStore) => Promise<T>,
  ofHost: (client: Client<AppTable>) => Promise<T>,
): Promise<T> {
  if (command) return (await import("./via.ts")).via(command, ofHost);
  await using store = await openStore();
  return await ofStore(store);
}

export async function list({ json, via, limit }: Output & { limit?: number }): Promise<void> {
  const sessions = await ask(
    via,
    (store) => store.list({ limit }),
    (host) => host.call("sessions.list", { limit }),
  );
  if (json) printJson(sessions);
  else if (sessions.length === 0)
    console.error(`No sessions ${via ? "there" : `in ${new SessionLocations().agentDir}`}.`);
  else
    printColumns(
      sessions.map((s) => [
        localTime(s.modified),
        s.id,
        projectName(s.cwd),
        String(s.messageCount),
        (s.name ?? s.firstMessage).slice(0, 80),
      ]),
    );
}

export async function search(words: string[], { json, via, ...options }: Output & SearchOptions): Promise<void> {
  const query = words.join(" ");
  const hits = await ask(
    via,
    (store) => store.search(query, options),
    (host) => host.call("sessions.search", { query, ...options }),
  );
  if (json) return printJson(hits);
  if (hits.length === 0) console.error("Nothing matches.");
  for (const { time, cwd, role, sessionId, snippet } of hits) {
    console.log(
      `${oneLine(`${localTime(time)} · ${projectName(cwd)} · ${role} · ${sessionId}`)}\n  ${oneLine(snippet)}\n`,
    );
  }
}

export async function usage({ json, ...filters }: Output & UsageFilters): Promise<void> {
  await using store = await openStore();
  const report = await store.usage(filters);
  if (json) return printJson(report);
  const row = (name: string, { cost, tokens }: UsageTotals): string[] => [
    `$${cost.toFixed(2)}`,
    `${tokens.toLocaleString("en")} tokens`,
    name,
  ];
  const blank = ["", "", ""];
  const rows = [
    ...report.byDay.map((totals) => row(totals.day, totals)),
    blank,
    ...report.byModel.map((totals) => row(totals.model, totals)),
    blank,
    ...report.byProject.map((totals) => row(totals.project, totals)),
    blank,
  ];
  printColumns([...(report.total.calls > 0 ? rows : []), row("in all", report.total)], "right");
}

export async function exportFile(
  path: string,
  options: { format: ExportFormat; theme?: "light" | "dark" },
): Promise<void> {
  const { exportSession } = await import("@pi-workbench/session-store/export");
  await using session = await openSession(path);
  const [problem] = (await session.problems()).filter(({ kind }) => !["bom", "crlf", "before_header"].includes(kind));
  if (problem)
    console.error(
      oneLine(`Line ${problem.line}: ${problem.message} This is what could be recovered; \`doctor\` says more.`),
    );
  for await (const piece of exportSession(session, options))
    if (!process.stdout.write(piece)) await once(process.stdout, "drain");
}

export async function importFile(path: string, options: { cwd?: string }): Promise<void> {
  await using store = await openStore();
  console.log((await store.import(path, options)).path);
}

async function repairUnlessOpen(path: string): ReturnType<typeof repairSession> {
  const holder = await localRegistry().holderOf(resolve(path));
  if (holder && holder.source !== "engine") throw heldBy(holder, "Quit it first.");
  const claim = await claimSession(path);
  if (!claim) throw new Error(`Pi Workbench has ${path} open. Repair it there, or quit it first.`);
  return repairSession(path).finally(() => claim.release());
}

export async function doctor(path: string, { json, repair }: Output & { repair?: boolean }): Promise<void> {
  const done = repair ? await repairUnlessOpen(path) : undefined;
  await using session = await openSession(path);
  const problems = await session.problems();
  if (problems.length > 0) process.exitCode = 1;
  if (json) return printJson({ problems, ...done });
  const describe = ({ line, kind, message }: Problem): string => oneLine(`line ${line}: ${kind}: ${message}`);
  for (const problem of done?.repaired ?? []) console.log(`repaired ${describe(problem)}`);
  if (done?.backup) console.log(`The file as it was is at ${done.backup}`);
  for (const problem of problems) console.log(describe(problem));
  if (problems.length === 0) console.log("The session is sound.");
  else
    console.error(
      `${problems.some(({ affectsPi }) => affectsPi) ? "pi would lose history, or refuse this file." : "pi steps over these."} Add --repair to fix it, keeping a backup.`,
    );
}
