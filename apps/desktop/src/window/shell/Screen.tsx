import { Banner, Button, IconButton } from "@pi-workbench/ui-kit";
import { PanelLeft } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { useHost } from "../connection/host.ts";
import { countOf, useHosts } from "../connection/hosts.ts";
import { HERE } from "../connection/names.ts";
import { askedForDemo, bridge } from "../connection/open-port.ts";
import { words } from "../language/words.ts";
import { MachineBadge, OfflineBanner } from "../machines/status.tsx";
import { leaveDemo, useNavigation } from "./navigation.ts";

function WindowBanners(): ReactElement {
  const w = words();
  const status = useHost((host) => host.status);
  const machine = useHost((host) => host.machine);
  const hostIsLost = useHosts((hosts) => hosts[HERE]?.status.state === "reconnecting");
  const inDemo = useHost(({ info }) => Boolean(info?.demo));
  return (
    <div className="app-notices app-window-banners">
      {machine !== HERE && !hostIsLost && status.state === "reconnecting" && <OfflineBanner id={machine} />}
      {hostIsLost && (
        <Banner level="warning" title={w.reconnecting}>
          {bridge ? w.typedIsKept : `${w.typedIsKept} ${w.openNewLink}`}
        </Banner>
      )}
      {status.state === "closed" && <Banner level="error">{status.error.message}</Banner>}
      {inDemo && (
        <Banner level="info" action={askedForDemo && <Button onClick={leaveDemo}>{w.leaveDemo}</Button>}>
          {w.demoBanner}
        </Banner>
      )}
    </div>
  );
}

export interface ScreenProps {
  title?: string;
  detail?: ReactNode;
  actions?: ReactNode;
  busy?: boolean;
  /** Said here because a `:has` above the transcript is checked again at every streamed word. */
  besidePanel?: boolean;
  children?: ReactNode;
}

/** The frame of the main column. */
export function Screen({ title, detail, actions, busy, besidePanel, children }: ScreenProps): ReactElement {
  const waiting = useHosts((hosts) => countOf(hosts, "waiting"));
  useEffect(() => {
    if (busy && !title) return;
    document.title = `${waiting > 0 ? `(${waiting}) ` : ""}${title ? `${title.slice(0, 80)} · ` : ""}Pi Workbench`;
  }, [title, waiting, busy]);
  return (
    <main className="pw-root app-screen" aria-busy={busy} data-beside-panel={besidePanel || undefined}>
      <header>
        <IconButton
          className="app-drawer-button"
          label={words().showSessions}
          onClick={() => useNavigation.setState({ drawerOpen: true })}
        >
          <PanelLeft />
        </IconButton>
        <h1 className={title ? "pw-truncate" : "pw-visually-hidden"}>{title ?? "Pi Workbench"}</h1>
        <MachineBadge />
        {detail}
        <div>{actions}</div>
      </header>
      <WindowBanners />
      {children}
    </main>
  );
}
