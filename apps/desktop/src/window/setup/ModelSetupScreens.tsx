import { Banner, Dialog, EmptyState, ModelSetup, StatusMark } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import { client, useHost } from "../connection/host.ts";
import { enterDemo, showDialog } from "../shell/navigation.ts";

export function useNeedsModel(): boolean {
  return useHost(
    ({ catalog }) => catalog.status === "failed" || (catalog.status === "ready" && catalog.models.length === 0),
  );
}

function Setup({ onDone }: { onDone?(): void }): ReactElement {
  const catalog = useHost((host) => host.catalog);
  const inDemo = useHost(({ info }) => Boolean(info?.demo));
  if (catalog.status === "loading") return <StatusMark status="running" />;
  const ready = catalog.status === "ready" ? catalog : undefined;
  return (
    <>
      {catalog.status === "failed" && (
        <Banner level="error" title="pi could not list its models">
          {catalog.message}
        </Banner>
      )}
      {ready?.diagnostics.map(({ level, message }) => (
        <Banner key={message} level={level}>
          {message}
        </Banner>
      ))}
      {inDemo && <Banner level="info">What you add in the demo is thrown away with it.</Banner>}
      <ModelSetup
        providers={ready?.providers ?? []}
        initialProvider={ready?.defaultModel?.provider}
        onSaveKey={(provider, key) => client.call("models.saveKey", { provider, key }).then(onDone)}
        onAddServer={(url) => client.call("models.addServer", { url }).then(onDone)}
        onStartDemo={inDemo ? undefined : enterDemo}
      />
    </>
  );
}

export function FirstRun(): ReactElement {
  return (
    <div className="app-first-run">
      <EmptyState
        icon={<img src="/icon.svg" alt="" width={44} height={44} />}
        title="Give pi a model to work with"
        description="Use a provider's API key or a server on your own machine, or look around in the demo first."
      />
      <Setup />
    </div>
  );
}

export function ModelDialog(): ReactElement {
  const close = (): void => showDialog(null);
  return (
    <Dialog title="Add a model" onClose={close}>
      <Setup onDone={close} />
    </Dialog>
  );
}
