import { describeHolder, type LiveSession } from "./types/index.ts";

export class RegistryError extends Error {
  override readonly name = "RegistryError";
  readonly code: "session_busy" | "not_found" | "disconnected" | "failed";

  constructor(code: RegistryError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

export const heldBy = (holder: LiveSession, advice: string): RegistryError =>
  new RegistryError("session_busy", `This session is held by ${describeHolder(holder)}. ${advice}`);
