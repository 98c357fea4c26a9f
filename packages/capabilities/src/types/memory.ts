export interface Note {
  id: number;
  text: string;
  author: "agent" | "user";
  /** In milliseconds since 1970. */
  updated: number;
}

export interface MemoryStats {
  notes: number;
  bytes: number;
  /** Whether relevant notes are recalled with each prompt. */
  enabled: boolean;
}
