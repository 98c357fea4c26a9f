import { Menu } from "@base-ui/react/menu";
import { Ellipsis } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { IconButton } from "./Button.tsx";

export interface MenuAction {
  title: string;
  icon?: ReactNode;
  /** Shown at the end, such as a shortcut. */
  hint?: string;
  run(): void;
}

export interface ActionMenuProps {
  label: string;
  icon?: ReactNode;
  /** Called when the menu opens. */
  actions(): MenuAction[];
}

function Items({ actions }: Pick<ActionMenuProps, "actions">): ReactNode {
  return actions().map(({ title, icon, hint, run }) => (
    <Menu.Item key={title} className="pw-option" onClick={() => run()}>
      {icon}
      {title}
      {hint && <kbd className="pw-keys">{hint}</kbd>}
    </Menu.Item>
  ));
}

export function ActionMenu({ label, icon = <Ellipsis />, actions }: ActionMenuProps): ReactElement {
  return (
    <Menu.Root>
      <Menu.Trigger render={<IconButton label={label} />}>{icon}</Menu.Trigger>
      <Menu.Portal>
        <Menu.Positioner className="pw-positioner" align="end" sideOffset={4}>
          <Menu.Popup className="pw-popup pw-menu">
            <Items actions={actions} />
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}
