import type { LiveSession } from "@pi-workbench/runtime-registry/types";
import * as z from "zod";
import { inSession } from "./library-table.ts";
import { type Folding, method, returns, topic } from "./table.ts";

export interface TerminalsState {
  /** Every process that has a session open, our own engines included, and dead panes. */
  live: LiveSession[];
  extension: "installed" | "outdated" | "missing";
  /** Whether tmux or rmux is installed. */
  hasPanes: boolean;
  /** The host's own name. */
  machine: string;
}

/** If no terminal could be `opened`, the user can run `command` in one. */
export interface TerminalOpened {
  opened: boolean;
  command: string;
}

export const terminalsFolding: Folding<TerminalsState, Partial<TerminalsState>> = {
  reduce: (state, changes) => ({ ...state, ...changes }),
};

const nothing = z.object({});
const inProcess = z.object({ pid: z.int().positive(), sessionPath: z.string() });
/** For a user who sits at another machine: no terminal is opened on this one. */
const opening = { commandOnly: z.boolean().optional() };

export const terminalsTable = {
  terminals: topic(nothing, terminalsFolding),
  "terminals.list": method(nothing, returns<LiveSession[]>()),
  "terminals.installExtension": method(nothing),
  "terminals.removeExtension": method(nothing),
  "terminals.attach": method(inProcess.extend(opening), returns<TerminalOpened>()),
  "terminals.detach": method(inProcess),
  "terminals.close": method(inProcess),
  "session.continueHere": method(inSession.extend({ stop: z.boolean().optional() })),
  "session.openInTerminal": method(inSession.extend(opening), returns<TerminalOpened>()),
  "session.openInPane": method(inSession, returns<LiveSession>()),
};

export type TerminalsTable = typeof terminalsTable;
