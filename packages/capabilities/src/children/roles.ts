import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseFrontmatter } from "@earendil-works/pi-coding-agent";
import * as z from "zod";
import { messageOf } from "../frame/text.ts";

export const EFFORTS = ["off", "minimal", "low", "medium", "high", "xhigh", "max"] as const;
export type Effort = (typeof EFFORTS)[number];

export interface Role {
  prompt: string;
  /** Undefined for all that the parent can pass on. */
  tools?: string[];
  model?: string;
  effort?: Effort;
  /** Only reading tools, and bash commands that are provably read-only. */
  readOnly?: boolean;
}

const BUILT_IN: Record<string, Role> = {
  explorer: {
    readOnly: true,
    prompt:
      "Find out how the code works. Follow the real call paths, cite file:line, and say what you could not confirm.",
  },
  implementer: {
    prompt: "Make the change that is asked for, and no other. Test it. Report the files you changed and what you ran.",
  },
  reviewer: {
    readOnly: true,
    prompt:
      "Look for faults and regressions. Give each with file:line and the input that triggers it, worst first. If there are none, say so.",
  },
  advisor: {
    readOnly: true,
    prompt:
      "Weigh the options against the code as it is. Recommend one, with its costs and what would change your mind.",
  },
};

/** Strict, since a misspelt `tools` would otherwise grant everything. */
const frontMatter = z.strictObject({
  name: z.string().optional(),
  description: z.string().optional(),
  tools: z
    .union([z.array(z.string()), z.string().transform((list) => list.split(/[\s,]+/).filter(Boolean))])
    .optional(),
  model: z.string().optional(),
  reasoning_effort: z.enum(EFFORTS).optional(),
  read_only: z.boolean().optional(),
});

function readRole(path: string, builtIn: Role | undefined): Role {
  try {
    const text = readFileSync(path, "utf8").trim();
    const { frontmatter, body } = parseFrontmatter(text);
    if (/^(tools|read_only|model)\s*:/m.test(body) && Object.keys(frontmatter).length === 0)
      throw new Error("its settings must stand at the top, between two lines of ---");
    const { tools, model, reasoning_effort: effort, read_only: readOnly } = frontMatter.parse(frontmatter);
    if (!body.trim() && !builtIn) throw new Error("it has no instructions");
    // A file that only changes the model or the words of a reading role leaves it one.
    const inherited = tools ? undefined : builtIn?.readOnly;
    return { prompt: body.trim() || (builtIn?.prompt ?? ""), tools, model, effort, readOnly: readOnly ?? inherited };
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new Error(`The role in ${path} is broken: ${cause}`);
  }
}

/** Each role's file, by name. Later folders win. */
function filesIn(folders: string[]): Map<string, string> {
  const paths = folders.filter(existsSync).flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  return new Map(paths.filter((path) => path.endsWith(".md")).map((path) => [basename(path, ".md"), path]));
}

export const roleNames = (folders: string[]): string[] => [
  ...new Set([...Object.keys(BUILT_IN), ...filesIn(folders).keys()]),
];

export function findRole(name: string, folders: string[]): Role {
  const builtIn = Object.hasOwn(BUILT_IN, name) ? BUILT_IN[name] : undefined;
  const path = filesIn(folders).get(name);
  const role = path ? readRole(path, builtIn) : builtIn;
  if (!role) throw new Error(`There is no role "${name}". The roles are: ${roleNames(folders).join(", ")}.`);
  return role;
}
