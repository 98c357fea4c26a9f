import type { EngineLauncher } from "../../protocol/launcher.ts";

const KEPT_LINES = 50;

/** What went wrong in this host, for the page of diagnostics. */
export class HostLog {
  lines: string[] = [];

  add(text: string): void {
    this.lines = [...this.lines.slice(1 - KEPT_LINES), `${new Date().toISOString()} ${text}`];
  }

  /** Notes each engine that ends badly, with its last words. */
  watching(launch: EngineLauncher): EngineLauncher {
    return () => {
      const engine = launch();
      void engine.ended.then((reason) => reason === "exit code 0" || this.add(`An engine ended: ${reason}`));
      return engine;
    };
  }
}
