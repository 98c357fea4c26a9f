import { ProjectTrustStore } from "@earendil-works/pi-coding-agent";
import type { Frame } from "../frame/frame.ts";
import { recordedSandbox } from "../guards/recorded.ts";

/**
 * Whether a folder's extensions and git hooks may run for a child. It takes an answer from the user, since terminal pi
 * trusts a project that has nothing to run. They would run outside the sandbox, from which they could have been written.
 */
export const mayRunCodeOf = (frame: Frame, folder: string): boolean =>
  !recordedSandbox(frame) && new ProjectTrustStore(frame.agentDir).get(folder) === true;
