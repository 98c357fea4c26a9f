import type { ExtensionWidget } from "@pi-workbench/agent-host/protocol";
import { WidgetList } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import { words } from "../language/words.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";
import { useResize } from "./tell.ts";

interface Props {
  model: SessionModel;
  placement: ExtensionWidget["placement"];
}

export function ExtensionWidgets({ model, placement }: Props): ReactElement | null {
  const widgets = useSession(model, ({ extensionUi }) =>
    extensionUi.widgets.filter((widget) => widget.placement === placement),
  );
  const generation = useSession(model, ({ extensionUi }) => extensionUi.generation);
  // The key makes a new engine hear the width again.
  return widgets.length > 0 ? <Measured key={generation} {...{ model, placement, widgets }} /> : null;
}

function Measured({ model, placement, widgets }: Props & { widgets: ExtensionWidget[] }): ReactElement {
  return (
    <WidgetList label={words().extensions.widgets[placement]} widgets={widgets} onColumns={useResize(model.session)} />
  );
}
