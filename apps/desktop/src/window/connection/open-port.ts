import { fromMessagePort, fromWebSocket, type Port } from "@pi-workbench/agent-host/protocol";
import { BRIDGE_NAME, type Bridge, portTag } from "../../shared/electron-bridge.ts";

export const bridge: Bridge | undefined = Reflect.get(window, BRIDGE_NAME);

const address = new URL(location.href);
export const askedForDemo = address.searchParams.has("demo");

// Out of the address bar, where it would be copied along with a link to a session.
const token = address.searchParams.get("token");
if (token) {
  localStorage.setItem("token", token);
  address.searchParams.delete("token");
  history.replaceState(null, "", address);
}

function electronPort({ requestPort }: Bridge, machine: string): Promise<Port> {
  return new Promise((resolve) => {
    window.addEventListener("message", function receive({ source, data, ports: [port] }) {
      if (source !== window || data !== portTag(machine) || !port) return;
      window.removeEventListener("message", receive);
      resolve(fromMessagePort(port));
    });
    requestPort({ demo: askedForDemo, machine });
  });
}

function webPort(machine: string): Port {
  // Read each time: after a restart, opening the new link in any tab brings the others back too.
  const query = new URLSearchParams({
    token: localStorage.getItem("token") ?? "",
    machine,
    ...(askedForDemo && { demo: "1" }),
  });
  return fromWebSocket(new WebSocket(`ws://${location.host}/port?${query}`));
}

export const openPort = (machine: string): Port | Promise<Port> =>
  bridge ? electronPort(bridge, machine) : webPort(machine);
