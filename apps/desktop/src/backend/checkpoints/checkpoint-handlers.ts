import { join } from "node:path";
import { refuseCredentials } from "../project/read-file.ts";
import type { Context, HandlersOf } from "../workspace/context.ts";
import type { Recorder } from "./recorder.ts";

export function checkpointHandlers(context: Context, recorder: Recorder): HandlersOf<"checkpoints."> {
  return {
    async "checkpoints.list"(params) {
      const { session, checkpoints, problem } = await recorder.of(params.session);
      const [turns, rewrites] = await Promise.all([checkpoints.turns(session), checkpoints.rewrites(session)]);
      return { turns, rewrites, problem };
    },
    async "checkpoints.preview"(request) {
      const { session, checkpoints } = await recorder.of(request.session);
      return checkpoints.previewRewind({ ...request, session });
    },
    async "checkpoints.diff"({ key, ...request }) {
      const { session, checkpoints } = await recorder.of(request.session);
      await refuseCredentials(join(checkpoints.root, key.slice(key.indexOf(":") + 1)), context.agentDir);
      return checkpoints.rewindDiff({ ...request, session }, key);
    },
    async "checkpoints.rewind"(request) {
      const { session, checkpoints } = await recorder.of(request.session);
      return context.changing(checkpoints.rewind({ ...request, session }));
    },
    "checkpoints.undo": async ({ session, id }) => context.changing((await recorder.of(session)).checkpoints.undo(id)),
  };
}
