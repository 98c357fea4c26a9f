import type { KeybindingsManager, Theme } from "@earendil-works/pi-coding-agent";
import type { UserRequests } from "../session/user-requests.ts";
import type { Publisher } from "./publisher.ts";
import type { Size } from "./screen.ts";

/** What everything that draws for an extension is given. */
export interface Stage {
  theme: Theme;
  keybindings: KeybindingsManager;
  /** The room that a window last reported, and that a new component starts with. */
  size: Size;
  publisher: Publisher;
  requests: UserRequests;
  report(what: string, error: unknown): void;
}
