import { create } from "zustand";
import type { MachineState, MachinesState } from "../../shared/machines-table.ts";
import { currentMachine, localClient } from "../connection/host.ts";
import { clientOn, forgetHost } from "../connection/hosts.ts";
import { navigate } from "../shell/navigation.ts";

export const useMachines = create<MachinesState>(() => ({ machines: [] }));

export const useMachine = (id: string): MachineState | undefined =>
  useMachines(({ machines }) => machines.find((machine) => machine.id === id));

export const machineName = (id: string): string | undefined =>
  useMachines.getState().machines.find((machine) => machine.id === id)?.name;

/** Keeps one connection for each of the user's machines. */
export function followMachines(): void {
  function next(state: MachinesState): void {
    const removed = useMachines.getState().machines.filter(({ id }) => !state.machines.some((one) => one.id === id));
    useMachines.setState(state, true);
    for (const { id } of state.machines) clientOn(id);
    for (const { id } of removed) {
      if (id === currentMachine()) navigate({ view: "home" });
      forgetHost(id);
    }
  }
  localClient.subscribe("machines", {}, { next });
}
