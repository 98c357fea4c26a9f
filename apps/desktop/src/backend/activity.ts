import { isDeepStrictEqual } from "node:util";
import { hostTable, type SessionListState, type Source } from "@pi-workbench/agent-host/protocol";
import type { AppActivity } from "../shared/app-table.ts";

type ListDelta = Parameters<typeof hostTable.sessions.reduce>[1];

function activityOf({ activity, sessions }: SessionListState): AppActivity {
  return Object.entries(activity).map(([path, doing]) => {
    const summary = sessions.find((session) => session.path === path);
    return { path, title: summary?.name ?? summary?.firstMessage ?? "", doing };
  });
}

/** The sessions that run or wait, for a tray that has no use for the whole list. */
export function activitySource(sessions: Source<SessionListState, ListDelta>): Source<AppActivity, AppActivity> {
  return {
    attach(listener, signal) {
      let list = sessions.attach((delta) => {
        const before = activity;
        list = hostTable.sessions.reduce(list, delta);
        activity = activityOf(list);
        if (!isDeepStrictEqual(activity, before)) listener(activity);
      }, signal);
      let activity = activityOf(list);
      return activity;
    },
  };
}
