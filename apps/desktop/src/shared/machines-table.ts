import { type Folding, method, returns, topic } from "@pi-workbench/agent-host/protocol";
import * as z from "zod";

/** Only `unreachable` is tried again unasked: the others need the user, and repeated logins get accounts locked. */
export type Failure = "unreachable" | "refused" | "hostKey" | "missing" | "mismatch" | "noNode" | "installFailed";

export type LinkState =
  | { state: "connecting" | "online" }
  | { state: "installing"; fraction: number }
  | { state: "offline"; failure: Failure; detail: string };

/** What ssh asks. A `notice` wants no answer, as when a security key is to be touched. */
export interface SshPrompt {
  id: string;
  text: string;
  kind: "secret" | "confirm" | "notice";
}

export interface MachineState {
  id: string;
  name: string;
  /** The ssh destination, or the command. */
  address: string;
  link: LinkState;
  canInstall: boolean;
  prompt?: SshPrompt;
}

export interface MachinesState {
  machines: MachineState[];
  /** Why the list could not be read. */
  problem?: string;
}

export const machinesFolding: Folding<MachinesState, MachinesState> = {
  reduce: (_, state) => state,
  merge: (_, later) => later,
};

/** Older versions of ssh hand other characters to a shell, through `%h` in a ProxyCommand. */
export const SSH_DESTINATION = /^(ssh:\/\/)?([\p{L}\d_][\p{L}\d_.+@-]*@)?[\p{L}\d_[][\p{L}\d_.:%\]+-]*$/u;

export const machineRoute = z.union([
  z.object({
    ssh: z.string().trim().max(255).regex(SSH_DESTINATION, "Give a name from ~/.ssh/config, or user@host."),
  }),
  z.object({ command: z.string().trim().min(1).max(4000) }),
]);

const withId = z.object({ id: z.string() });
const name = z.string().trim().max(100);

export const machinesTable = {
  machines: topic(z.object({}), machinesFolding),
  "machines.sshHosts": method(z.object({}), returns<string[]>()),
  "machines.add": method(z.object({ route: machineRoute, name: name.optional() }), returns<string>()),
  "machines.rename": method(withId.extend({ name: name.min(1) })),
  "machines.remove": method(withId),
  "machines.connect": method(withId),
  "machines.install": method(withId),
  /** Null declines. */
  "machines.answer": method(withId.extend({ promptId: z.string(), answer: z.string().max(1023).nullable() })),
};

export type MachinesTable = typeof machinesTable;
