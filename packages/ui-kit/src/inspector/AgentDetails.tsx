import { type ReactElement, useState } from "react";
import { CodeBlock } from "../code/CodeBlock.tsx";
import { Disclosure } from "../foundation/Disclosure.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";

export interface AgentDetailsProps {
  systemPrompt: string | null;
  tools: { name: string; description: string; parameters: unknown }[];
}

/** What the model is told before the conversation. */
export function AgentDetails({ systemPrompt, tools }: AgentDetailsProps): ReactElement {
  const labels = useLabels();
  const [openTool, setOpenTool] = useState<string>();
  return (
    <div className="pw-inspector">
      <section>
        <h2>{labels.tools}</h2>
        {tools.length === 0 && <p className="pw-hint">{labels.notRecorded}</p>}
        {tools.map(({ name, description, parameters }) => (
          <Disclosure
            key={name}
            summary={
              <>
                <code className="pw-tool-verb">{name}</code>
                <span className="pw-truncate">{description}</span>
              </>
            }
            open={openTool === name}
            onToggle={(open) => setOpenTool(open ? name : undefined)}
          >
            <p>{description}</p>
            <CodeBlock code={JSON.stringify(parameters ?? {}, null, 2)} language="json" />
          </Disclosure>
        ))}
      </section>
      <section>
        <h2>{labels.systemPrompt}</h2>
        {systemPrompt ? <CodeBlock code={systemPrompt} /> : <p className="pw-hint">{labels.notRecorded}</p>}
      </section>
    </div>
  );
}
