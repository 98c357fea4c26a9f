import { Banner, Button, IconButton } from "@pi-workbench/ui-kit";
import { PanelLeft } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { useHost } from "../connection/host.ts";
import { askedForDemo, bridge } from "../connection/open-port.ts";
import { leaveDemo, useNavigation } from "./navigation.ts";

function WindowBanners(): ReactElement {
  const status = useHost((host) => host.status);
  const inDemo = useHost(({ info }) => Boolean(info?.demo));
  const problem = useNavigation((navigation) => navigation.problem);
  return (
    <div className="app-notices app-window-banners">
      {status.state === "reconnecting" && (
        <Banner level="warning" title="Lost the connection to the host. Reconnecting…">
          What you typed is kept.{bridge ? "" : " If pi-workbench was restarted, open the new link that it printed."}
        </Banner>
      )}
      {status.state === "closed" && <Banner level="error">{status.error.message}</Banner>}
      {problem && (
        <Banner level="error" onDismiss={() => useNavigation.setState({ problem: undefined })}>
          {problem}
        </Banner>
      )}
      {inDemo && (
        <Banner level="info" action={askedForDemo && <Button onClick={leaveDemo}>Leave the demo</Button>}>
          In this demo the model is scripted. The agent and its tools are real.
        </Banner>
      )}
    </div>
  );
}

export interface ScreenProps {
  title?: string;
  detail?: ReactNode;
  busy?: boolean;
  children?: ReactNode;
}

/** The frame of the main column. */
export function Screen({ title, detail, busy, children }: ScreenProps): ReactElement {
  useEffect(() => {
    document.title = title ? `${title.slice(0, 80)} · Pi Workbench` : "Pi Workbench";
  }, [title]);
  return (
    <main className="pw-root app-screen" aria-busy={busy}>
      <header>
        <IconButton
          className="app-drawer-button"
          label="Show sessions"
          onClick={() => useNavigation.setState({ drawerOpen: true })}
        >
          <PanelLeft />
        </IconButton>
        <h1 className={title ? "pw-truncate" : "pw-visually-hidden"}>{title ?? "Pi Workbench"}</h1>
        {detail}
      </header>
      <WindowBanners />
      {children}
    </main>
  );
}
