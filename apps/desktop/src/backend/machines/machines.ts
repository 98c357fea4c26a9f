import { randomBytes } from "node:crypto";
import { homedir } from "node:os";
import { isDeepStrictEqual } from "node:util";
import { Feed, type Handlers, messageOf, type Port, ProtocolError } from "@pi-workbench/agent-host/protocol";
import { type MachineState, type MachinesTable, machinesFolding } from "../../shared/machines-table.ts";
import { canInstall } from "./commands.ts";
import { Link } from "./link.ts";
import { type Machine, MachineFile } from "./machine-file.ts";
import { OfflineCopy } from "./offline-copy.ts";
import { sshHosts } from "./ssh-config.ts";
import { StandIn } from "./stand-in.ts";

interface Remote {
  link: Link;
  standIn: StandIn;
  copy: OfflineCopy;
}

const addressOf = ({ route }: Pick<Machine, "route">): string => ("ssh" in route ? route.ssh : route.command);

function stateOf({ link: { machine, state, prompt } }: Remote): MachineState {
  return {
    id: machine.id,
    name: machine.name,
    address: addressOf(machine),
    link: state,
    canInstall: canInstall(machine),
    prompt: prompt && { id: prompt.id, text: prompt.text, kind: prompt.kind },
  };
}

/** The user's other machines. None is connected to before a window asks for the list. */
export class Machines {
  readonly #agentDir: string;
  readonly #file: MachineFile;
  readonly #remotes = new Map<string, Remote>();
  readonly #feed = new Feed(machinesFolding, { machines: [] });
  #problem: string | undefined;

  readonly handlers: Handlers<MachinesTable> = {
    machines: () => {
      this.#load();
      return this.#feed;
    },
    "machines.sshHosts": () => sshHosts(homedir()),
    "machines.add": ({ route, name }) => {
      const id = randomBytes(4).toString("hex");
      this.#change((machines) => {
        const same = machines.find((other) => isDeepStrictEqual(other.route, route));
        if (same) throw new ProtocolError("conflict", `That machine is already here, as ${same.name}.`);
        return [...machines, { id, route, name: name || addressOf({ route }) }];
      });
      return id;
    },
    "machines.rename": ({ id, name }) => this.#update(id, { name }),
    "machines.remove": ({ id }) => this.#change((machines) => machines.filter((other) => other.id !== id)),
    "machines.connect": ({ id }) => this.#get(id).link.connect(),
    "machines.install": ({ id }) => {
      const { link } = this.#get(id);
      if (!canInstall(link.machine))
        throw new ProtocolError("bad_request", "Only a command that ends in `pi-workbench host --stdio` can install.");
      if (link.state.state !== "installing") link.install();
    },
    "machines.answer": ({ id, promptId, answer }) => this.#get(id).link.answer(promptId, answer),
  };

  constructor(agentDir: string) {
    this.#agentDir = agentDir;
    this.#file = new MachineFile(agentDir);
  }

  /** An id that names no machine is served as one that is offline. */
  attach(id: string, port: Port): void {
    if (!this.#remotes.has(id)) this.#load();
    (this.#remotes.get(id)?.standIn ?? new StandIn(new OfflineCopy(this.#agentDir, "unknown"))).attach(port);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#remotes.values()].map((remote) => this.#disconnect(remote)));
  }

  async #disconnect({ link, standIn, copy }: Remote): Promise<void> {
    standIn.switchTo(undefined);
    await link.close();
    await copy.settled();
  }

  #get(id: string): Remote {
    const remote = this.#remotes.get(id);
    if (!remote) throw new ProtocolError("not_found", "That machine has been removed.");
    return remote;
  }

  #change(edit: (machines: Machine[]) => Machine[]): void {
    this.#file.change(edit);
    this.#load();
  }

  #update(id: string, changes: Partial<Machine>): void {
    this.#change((machines) => machines.map((machine) => (machine.id === id ? { ...machine, ...changes } : machine)));
  }

  #load(): void {
    try {
      const { machines } = this.#file.read();
      this.#problem = undefined;
      for (const [id, remote] of this.#remotes) {
        if (machines.some((machine) => machine.id === id)) continue;
        this.#remotes.delete(id);
        void this.#disconnect(remote).then(() => remote.copy.remove());
      }
      for (const machine of machines) (this.#remotes.get(machine.id) ?? this.#open(machine)).link.machine = machine;
    } catch (error) {
      this.#problem = messageOf(error);
    }
    this.#show();
  }

  #open(machine: Machine): Remote {
    const copy = new OfflineCopy(this.#agentDir, machine.id);
    const standIn = new StandIn(copy);
    const link = new Link(machine, {
      changed: () => this.#show(),
      connected: (online) => standIn.switchTo(online),
      installed: (program) => this.#update(machine.id, { program }),
    });
    const remote = { link, standIn, copy };
    this.#remotes.set(machine.id, remote);
    link.connect();
    return remote;
  }

  #show(): void {
    this.#feed.emit({ machines: [...this.#remotes.values()].map(stateOf), problem: this.#problem });
  }
}
