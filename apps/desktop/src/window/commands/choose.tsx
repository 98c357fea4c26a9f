import { CommandPalette, type MenuAction } from "@pi-workbench/ui-kit";
import { closeDialog, showDialog } from "../shell/overlays.tsx";
import { ranked } from "./command.ts";

export const MAX_LISTED = 60;

/** The palette, over a list of the caller's. */
export function chooseFrom(choices: MenuAction[]): void {
  showDialog(
    <CommandPalette
      find={(query) => ranked(query, choices, ({ title, hint }) => `${title} ${hint ?? ""}`).slice(0, MAX_LISTED)}
      onClose={closeDialog}
    />,
  );
}
