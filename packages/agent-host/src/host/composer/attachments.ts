import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Attachment, type Draft, MAX_ATTACHMENT_BYTES, PASTED_TEXT } from "../../protocol/composer.ts";
import type { PromptParams } from "../../protocol/engine-table.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import { attachmentsFolder } from "../../storage/attachments-folder.ts";

const IMAGE_TYPES = new Set(["image/png", "image/jpeg", "image/gif", "image/webp"]);
const KEEP_UNUSED_MS = 7 * 24 * 60 * 60 * 1000;
const NAME_CHARACTERS = 60;

/** Keeps the extension, and nothing that a path, a shell or a prompt could misread. */
const safeName = (name: string): string =>
  [...name.normalize().replace(/[^\p{L}\p{N}._-]+/gu, "_")].slice(-NAME_CHARACTERS).join("").replace(/^\.*$/, "file");

/** Pasted and dropped files, each in a folder named by its id. */
export class Attachments {
  readonly #folder: string;

  constructor(agentDir: string) {
    this.#folder = attachmentsFolder(agentDir);
  }

  async add(name: string, mimeType: string, base64: string): Promise<Attachment> {
    if (Buffer.byteLength(base64, "base64") > MAX_ATTACHMENT_BYTES)
      throw new ProtocolError("too_large", `${name} is over the limit of 32 MB for an attachment.`);
    const id = crypto.randomUUID();
    const bytes = Buffer.from(base64, "base64");
    await mkdir(join(this.#folder, id), { recursive: true, mode: 0o700 });
    await writeFile(join(this.#folder, id, safeName(name)), bytes, { mode: 0o600 });
    return { id, name, mimeType, size: bytes.length };
  }

  async read(id: string): Promise<{ base64: string }> {
    return { base64: await readFile(this.#pathOf({ id, name: id }), "base64") };
  }

  /** Images go to pi as images. Other files are named in the text, and from then on a session refers to them. */
  toPrompt({ text, attachments }: Draft): Pick<PromptParams, "text" | "images"> {
    const images: PromptParams["images"] = [];
    const pasted: string[] = [];
    const lines: string[] = [];
    for (const attachment of attachments) {
      const path = this.#pathOf(attachment);
      if (IMAGE_TYPES.has(attachment.mimeType)) images.push({ path, mimeType: attachment.mimeType });
      else if (attachment.mimeType === PASTED_TEXT) pasted.push(readFileSync(path, "utf8"));
      else {
        lines.push(`Attached file: ${path}`);
        writeFileSync(join(this.#folder, `${attachment.id}.sent`), "");
      }
    }
    return { text: [text, ...pasted, lines.join("\n")].filter(Boolean).join("\n\n"), images };
  }

  /** Removes old attachments that no draft, queue or session refers to. */
  async sweep(inUse: Set<string>): Promise<void> {
    const names = new Set(existsSync(this.#folder) ? await readdir(this.#folder) : []);
    for (const id of names) {
      if (id.endsWith(".sent") || names.has(`${id}.sent`) || inUse.has(id)) continue;
      const folder = join(this.#folder, id);
      if (Date.now() - (await stat(folder)).mtimeMs > KEEP_UNUSED_MS)
        await rm(folder, { recursive: true, force: true });
    }
  }

  #pathOf({ id, name }: Pick<Attachment, "id" | "name">): string {
    const folder = join(this.#folder, id);
    const [file] = existsSync(folder) ? readdirSync(folder) : [];
    if (!file) throw new ProtocolError("not_found", `The attachment ${name} is no longer stored. Attach it again.`);
    return join(folder, file);
  }
}
