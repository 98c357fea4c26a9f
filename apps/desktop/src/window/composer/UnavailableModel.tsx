import { type ModelRef, modelKey } from "@pi-workbench/agent-host/protocol";
import { Banner, Button } from "@pi-workbench/ui-kit";
import type { ReactElement, ReactNode } from "react";
import { useHost } from "../connection/host.ts";
import { openSettings } from "../settings/open.ts";
import { setupWords } from "../setup/words.ts";

/** Says why a model that is not on offer cannot be used. */
export function UnavailableModel({ model }: { model: ModelRef }): ReactNode {
  const w = setupWords();
  const account = useHost(
    ({ catalog }) => catalog.status === "ready" && catalog.accounts.find(({ id }) => id === model.provider),
  );
  if (account === false) return null;
  const why = account ? (account.usable ? w.notListed : w.noCredential)(account.name) : w.noProvider(model.provider);
  const section = account?.usable === false ? "accounts" : "models";
  const action: ReactElement = <Button onClick={() => openSettings(section)}>{w.setUp}</Button>;
  return (
    <Banner level="warning" title={w.unavailable(modelKey(model))} action={action}>
      {why}
    </Banner>
  );
}
