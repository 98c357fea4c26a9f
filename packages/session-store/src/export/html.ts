import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { HTML_EXPORT_STYLE } from "./html-style.ts";
import type { Part } from "./parts.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);

// micromark drops script links by itself. With these off, HTML and images are read as the text they are.
const options = {
  extensions: [gfm(), { disable: { null: ["htmlFlow", "htmlText", "labelStartImage"] } }],
  htmlExtensions: [gfmHtml()],
};
const prose = (text: string): string => micromark(text, options);

export function htmlStart(title: string, subtitle: string, theme: "light" | "dark" | undefined): string {
  return `<!doctype html>
<html lang="en"${theme ? ` data-theme="${escaped(theme)}"` : ""}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${escaped(title)}</title>
<style>${HTML_EXPORT_STYLE}</style>
<header><h1>${escaped(title)}</h1><p>${escaped(subtitle)}</p></header>
<main>
`;
}

export const HTML_END = "</main>\n</html>\n";

export function toHtml(part: Part): string {
  switch (part.kind) {
    case "speaker":
      return `<h2 class="speaker">${part.name}</h2>`;
    case "prompt":
    case "note":
      return `<p class="${part.kind}">${escaped(part.text)}</p>`;
    case "prose":
      return prose(part.text);
    case "aside":
      return `<details><summary>${escaped(part.title)}</summary><div>${prose(part.text)}</div></details>`;
    case "verbatim": {
      const isDiff = part.language === "diff";
      const text = isDiff
        ? escaped(part.text).replace(/^\+.*/gm, "<ins>$&</ins>").replace(/^-.*/gm, "<del>$&</del>")
        : escaped(part.text);
      const attributes = (isDiff || part.language === "sh" ? " open" : "") + (part.failed ? ' class="failed"' : "");
      return `<details${attributes}><summary>${escaped(part.title)}</summary><pre>${text}</pre></details>`;
    }
    case "image":
      return `<img alt="Image" src="${part.url}">`;
  }
}
