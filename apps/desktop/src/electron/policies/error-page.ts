import { PAGE_URL } from "./page-protocol.ts";
import type { Words } from "./words.ts";

export const ERROR_URL = `${PAGE_URL}error`;

const asText = (text: string): string => text.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** It has no script, so it shows whatever crashed the real page. */
export function errorPage(w: Words, log: string): string {
  return `<!doctype html><meta charset="utf-8"><title>${w.crashed}</title><link rel="stylesheet" href="/error.css">
<h1>${w.crashed}</h1><p>${w.crashedText}</p><pre tabindex="0">${asText(log)}</pre><a href="/?retry">${w.tryAgain}</a>`;
}
