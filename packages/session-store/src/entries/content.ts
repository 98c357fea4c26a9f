import type { Content, ContentBlock, ImageBlock } from "./types.ts";

const REQUIRED_TEXT: Record<string, string | undefined> = {
  text: "text",
  thinking: "thinking",
  image: "data",
  toolCall: "name",
};

function isUsable(block: ContentBlock): boolean {
  const field = REQUIRED_TEXT[block?.type];
  return field !== undefined && typeof Reflect.get(block, field) === "string";
}

/** The well-formed blocks of a message's content, whichever of pi's shapes it has. */
export function contentBlocks(content: Content | undefined): ContentBlock[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? content.filter(isUsable) : [];
}

export function contentText(content: Content | undefined, separator = "\n"): string {
  return contentBlocks(content)
    .flatMap((block) => (block.type === "text" ? [block.text] : []))
    .join(separator);
}

export function contentImages(content: Content | undefined): ImageBlock[] {
  return contentBlocks(content).filter((block) => block.type === "image");
}
