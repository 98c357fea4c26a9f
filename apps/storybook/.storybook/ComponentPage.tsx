import { Controls, Description, Primary, Source, Stories, Title, useOf } from "@storybook/addon-docs/blocks";
import type { ReactElement } from "react";
import * as agents from "../../../packages/ui-kit/src/agents/index.ts";
import * as main from "../../../packages/ui-kit/src/index.ts";
import * as settings from "../../../packages/ui-kit/src/settings/index.ts";
import * as work from "../../../packages/ui-kit/src/work/index.ts";
import * as workspace from "../../../packages/ui-kit/src/workspace/index.ts";

const ENTRIES = { "": main, "/agents": agents, "/settings": settings, "/work": work, "/workspace": workspace };

function importsOf(components: unknown[]): string[] {
  return Object.entries(ENTRIES).flatMap(([entry, exports]) => {
    const names = Object.entries(exports).flatMap(([name, value]) => (components.includes(value) ? name : []));
    return names.length > 0 ? `import { ${names.join(", ")} } from "@pi-workbench/ui-kit${entry}";` : [];
  });
}

export default function ComponentPage(): ReactElement {
  const { component, subcomponents = {} } = useOf("meta", ["meta"]).preparedMeta;
  const imports = importsOf([component, ...Object.values(subcomponents)]);
  return (
    <>
      <Title />
      <Description of="meta" />
      {imports.length > 0 ? (
        <Source language="tsx" code={imports.join("\n")} />
      ) : (
        <p>
          <em>A part of other components. It is not exported by itself.</em>
        </p>
      )}
      <Primary />
      <Controls />
      <Stories includePrimary={false} />
    </>
  );
}
