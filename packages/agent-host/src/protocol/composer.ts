// What the user has written and the agent has not yet taken: attachments, the draft and the queue.
import * as z from "zod";

const MAX_PROMPT_LENGTH = 4_000_000;
export const MAX_ATTACHMENT_BYTES = 32 * 1024 * 1024;
/** An attachment of this type is sent as part of the prompt's own text. */
export const PASTED_TEXT = "text/x-pasted";

const attachment = z.object({ id: z.uuid(), name: z.string(), mimeType: z.string(), size: z.number() });
export type Attachment = z.infer<typeof attachment>;

export const promptText = z.string().max(MAX_PROMPT_LENGTH, "A prompt can have at most 4,000,000 characters.");
export const draft = z.object({ text: promptText, attachments: z.array(attachment).max(100).default([]) });
export type Draft = z.infer<typeof draft>;

export const isBlank = ({ text, attachments }: Draft): boolean => attachments.length === 0 && !/\S/.test(text);

export interface DraftState extends Draft {
  /** Unix milliseconds. */
  updated: number;
  /** The id that the window gave, or "" if the host made the change. */
  origin: string;
}

export interface QueueItem extends Draft {
  id: string;
}

export interface QueueState {
  /** Changes whenever the items do. */
  revision: number;
  paused: boolean;
  items: QueueItem[];
}

export const emptyDraft: DraftState = { text: "", attachments: [], updated: 0, origin: "" };
export const emptyQueue: QueueState = { revision: 0, paused: false, items: [] };
