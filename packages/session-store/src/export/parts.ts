import { contentBlocks, contentImages, contentText } from "../entries/content.ts";
import type { Content, ImageBlock, SessionEntry } from "../entries/types.ts";

/** What an export shows, apart from how each format writes it. */
export type Part =
  | { kind: "speaker"; name: string; isUser: boolean }
  | { kind: "prompt" | "prose" | "note"; text: string }
  | { kind: "aside"; title: string; text: string }
  | { kind: "verbatim"; title: string; text: string; language?: string; failed?: boolean }
  | { kind: "image"; url: string };

function image({ mimeType, data }: ImageBlock): Part {
  const isRaster = /^image\/(png|jpeg|gif|webp)$/.test(mimeType) && !/[^\w+/=]/.test(data);
  return isRaster
    ? { kind: "image", url: `data:${mimeType};base64,${data}` }
    : { kind: "note", text: "An image that can't be shown" };
}

const images = (content: Content): Part[] => contentImages(content).flatMap(image);

function replyParts(content: Content): Part[] {
  return contentBlocks(content).map((block): Part => {
    if (block.type === "text") return { kind: "prose", text: block.text };
    if (block.type === "thinking") return { kind: "aside", title: "Thinking", text: block.thinking };
    if (block.type === "image") return image(block);
    const { command, path } = block.arguments ?? {};
    if (typeof command === "string") return { kind: "verbatim", title: block.name, text: command, language: "sh" };
    const title = typeof path === "string" ? `${block.name} ${path}` : block.name;
    return { kind: "verbatim", title, text: JSON.stringify(block.arguments ?? {}, null, 2), language: "json" };
  });
}

export function partsOf(entry: SessionEntry): Part[] {
  if (entry.type === "model_change") return [{ kind: "note", text: `Model: ${entry.provider}/${entry.modelId}` }];
  const item = entry.type === "message" ? entry.message : entry;
  if ("summary" in item)
    return [
      {
        kind: "aside",
        title: "fromId" in item ? "Summary of another branch" : "Summary of earlier turns",
        text: String(item.summary),
      },
    ];
  if ("display" in item)
    return item.display ? [{ kind: "aside", title: String(item.customType), text: contentText(item.content) }] : [];
  if (!("role" in item)) return [];
  switch (item.role) {
    case "user":
      return [
        { kind: "speaker", name: "You", isUser: true },
        { kind: "prompt", text: contentText(item.content) },
        ...images(item.content),
      ];
    case "assistant": {
      const ending =
        item.stopReason === "error" ? `Error: ${item.errorMessage}` : item.stopReason === "aborted" ? "Stopped" : "";
      return [
        { kind: "speaker", name: "pi", isUser: false },
        ...replyParts(item.content),
        { kind: "note", text: ending },
      ];
    }
    case "toolResult": {
      const { diff } = Object(item.details);
      const title = `${item.isError ? "Error from" : "Result of"} ${item.toolName}`;
      const result: Part =
        typeof diff === "string"
          ? { kind: "verbatim", title, text: diff, language: "diff" }
          : { kind: "verbatim", title, text: contentText(item.content), failed: item.isError };
      return [result, ...images(item.content)];
    }
    case "bashExecution":
      return [{ kind: "verbatim", title: "Shell", text: `$ ${item.command}\n${item.output ?? ""}` }];
    default:
      return [];
  }
}
