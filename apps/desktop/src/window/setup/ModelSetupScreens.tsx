import { Banner, Button, Dialog, EmptyState, ModelSetup, StatusMark } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import { client, useHost } from "../connection/host.ts";
import icon from "../icon.svg";
import { words } from "../language/words.ts";
import { openSettings } from "../settings/open.ts";
import { enterDemo } from "../shell/navigation.ts";
import { closeDialog } from "../shell/overlays.tsx";
import { setupWords } from "./words.ts";

export function useNeedsModel(): boolean {
  return useHost(
    ({ catalog }) => catalog.status === "failed" || (catalog.status === "ready" && catalog.models.length === 0),
  );
}

function Setup({ provider, onDone }: { provider?: string; onDone?(): void }): ReactElement {
  const catalog = useHost((host) => host.catalog);
  const inDemo = useHost(({ info }) => Boolean(info?.demo));
  if (catalog.status === "loading") return <StatusMark status="running" />;
  const ready = catalog.status === "ready" ? catalog : undefined;
  const known = ready?.accounts.filter(({ methods }) => methods.includes("api_key")) ?? [];
  // Falling back to another provider would send this one's key to the wrong place.
  const providers =
    provider && !known.some(({ id }) => id === provider) ? [{ id: provider, name: provider }, ...known] : known;
  return (
    <>
      {catalog.status === "failed" && (
        <Banner level="error" title={words().modelsFailed}>
          {catalog.message}
        </Banner>
      )}
      {ready?.diagnostics.map(({ level, message }) => (
        <Banner key={message} level={level}>
          {message}
        </Banner>
      ))}
      {inDemo && <Banner level="info">{words().demoForgets}</Banner>}
      <ModelSetup
        providers={providers}
        initialProvider={provider ?? ready?.defaultModel?.provider}
        onSaveKey={(chosen, key) => client.call("models.saveKey", { provider: chosen, key }).then(onDone)}
        onAddServer={(url) => client.call("models.addServer", { url }).then(onDone)}
        onStartDemo={inDemo ? undefined : enterDemo}
      />
      <Button variant="quiet" onClick={() => openSettings("accounts")}>
        {setupWords().signInInstead}
      </Button>
    </>
  );
}

export function FirstRun(): ReactElement {
  return (
    <div className="app-first-run">
      <EmptyState
        icon={<img src={icon} alt="" width={44} height={44} />}
        title={words().firstRunTitle}
        description={words().firstRunText}
      />
      <Setup />
    </div>
  );
}

export function ModelDialog({ provider }: { provider?: string }): ReactElement {
  return (
    <Dialog title={words().addModel} onClose={closeDialog}>
      <Setup provider={provider} onDone={closeDialog} />
    </Dialog>
  );
}
