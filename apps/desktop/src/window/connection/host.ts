import type { Client } from "@pi-workbench/agent-host/client";
import { create } from "zustand";
import type { AppTable } from "../../shared/app-table.ts";
import { clientOn, type HostState, hostState, unheardFrom, watchHosts } from "./hosts.ts";
import { HERE, machineOf, nameOnItsMachine } from "./names.ts";

/** For what belongs to the user and not to a machine, such as preferences. */
export const localClient = clientOn(HERE);

/** The state of the machine that is on screen. */
export const useHost = create<HostState>(() => unheardFrom(HERE));

export const currentMachine = (): string => useHost.getState().machine;

export function showMachine(machine: string): void {
  clientOn(machine);
  if (machine !== currentMachine()) useHost.setState(hostState(machine), true);
}

watchHosts((host) => host.machine === currentMachine() && useHost.setState(host, true));

function route<Params>(params: Params): [Client<AppTable>, Params] {
  const { session } = Object(params);
  if (typeof session !== "string") return [clientOn(currentMachine()), params];
  return [clientOn(machineOf(session)), { ...params, session: nameOnItsMachine(session) }];
}

/** Asks the machine of `params.session` or, without one, the machine that is on screen. */
export const client: Pick<Client<AppTable>, "call" | "subscribe"> = {
  call(name, params, signal) {
    const [target, its] = route(params);
    return target.call(name, its, signal);
  },
  subscribe(name, params, observer) {
    const [target, its] = route(params);
    return target.subscribe(name, its, observer);
  },
};

/** Call when a prompt is likely. If it fails, the prompt only starts a little later. */
export function warmUp(): void {
  client.call("engines.warmUp", {}).catch(() => {});
}
