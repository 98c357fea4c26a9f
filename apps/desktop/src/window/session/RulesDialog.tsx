import { type Rule, ruleText } from "@pi-workbench/policy/types";
import { Banner, Button, Dialog } from "@pi-workbench/ui-kit";
import { type ReactElement, useState } from "react";
import { client } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import { words } from "../language/words.ts";
import { attempt, closeDialog } from "../shell/overlays.tsx";

export const describeRule = (rule: Rule): string => (rule.kind === "files" ? words().anyFileChange : ruleText(rule));

export function RulesDialog({ cwd }: { cwd: string }): ReactElement {
  const w = words();
  const [revoked, setRevoked] = useState<Rule>();
  const { value: rules, error } = useCall("rules.list", { cwd }, revoked);
  return (
    <Dialog title={w.rulesTitle} description={w.rulesText} onClose={closeDialog}>
      {error && <Banner level="error">{error}</Banner>}
      {rules?.length === 0 && <p className="pw-hint">{w.noRules}</p>}
      <ul className="app-items">
        {rules?.map((rule) => (
          <li key={JSON.stringify(rule)}>
            <code>{describeRule(rule)}</code>
            <Button onClick={() => attempt(client.call("rules.revoke", { cwd, rule }).then(() => setRevoked(rule)))}>
              {w.revoke}
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
