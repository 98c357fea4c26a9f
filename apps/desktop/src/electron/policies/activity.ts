import type { AppActivity } from "../../shared/app-table.ts";
import type { PageState } from "../../shared/electron-bridge.ts";

export interface Counts {
  running: number;
  waiting: number;
  /** A run on another machine goes on while this one sleeps, and a question can wait. */
  staysAwake: boolean;
}

export function countsOf(here: AppActivity, elsewhere: PageState["elsewhere"]): Counts {
  const running = here.filter(({ doing }) => doing === "running").length;
  return {
    running: running + elsewhere.running,
    waiting: here.length - running + elsewhere.waiting,
    staysAwake: running > 0,
  };
}

/** The sessions that have ended their run, or begun to wait. */
export function newsIn(before: AppActivity, now: AppActivity): { path: string; title: string; waits: boolean }[] {
  return before.flatMap(({ path, title, doing: did }) => {
    const doing = now.find((session) => session.path === path)?.doing;
    return doing === did || doing === "running" ? [] : [{ path, title, waits: doing === "waiting" }];
  });
}
