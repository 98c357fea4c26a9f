export const ERROR_CODES = [
  "bad_request",
  "version_mismatch",
  "not_found",
  "folder_missing",
  "session_busy",
  "conflict",
  "not_a_session",
  "damaged",
  "too_large",
  "model_unavailable",
  "engine_crashed",
  "cancelled",
  "disconnected",
  "failed",
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

export interface WireError {
  code: ErrorCode;
  message: string;
  data?: unknown;
}

export class ProtocolError extends Error implements WireError {
  override readonly name = "ProtocolError";
  readonly code: ErrorCode;
  readonly data: unknown;

  constructor(code: ErrorCode, message: string, data?: unknown) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Any error that carries one of the protocol's codes keeps it; the rest become `failed`. */
export function toWireError(error: unknown): WireError {
  const { code, data } = Object(error) as Partial<WireError>;
  const message = messageOf(error);
  return code && ERROR_CODES.includes(code) ? { code, message, data } : { code: "failed", message };
}
