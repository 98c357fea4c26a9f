import { type HistoryQuery, readHistory } from "@pi-workbench/git-worktree";
import { Type } from "typebox";
import { type Tool, type ToolCall, tool } from "../frame/tool.ts";

const MAX_BYTES = 48 * 1024;
const revision = (description: string): Type.TString => Type.String({ minLength: 1, maxLength: 500, description });
const paths = Type.Optional(
  Type.Array(Type.String({ minLength: 1 }), { maxItems: 100, description: "Files or folders" }),
);
const stat = Type.Optional(Type.Boolean({ description: "Changed files and counts, with no patch" }));
const reading = { effect: "none", forChildren: "read-only" } as const;

async function read(query: Omit<HistoryQuery, "maxBytes">, { context }: ToolCall, ifEmpty: string): Promise<string> {
  const { text, cut } = await readHistory(context.cwd, { ...query, maxBytes: MAX_BYTES });
  return cut ? `${text}\n[Cut at 48 KiB. Narrow it with paths, or ask for stat.]` : text || ifEmpty;
}

export const gitTools: Tool[] = [
  tool({
    ...reading,
    name: "git_log",
    label: "Git log",
    description: "List commits, newest first.",
    parameters: Type.Object({
      revision: Type.Optional(revision("A branch, commit or range, such as main..HEAD")),
      paths,
      grep: Type.Optional(Type.String({ description: "Text in the commit message" })),
      limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 500, description: "Default: 20" })),
      stat,
    }),
    run: ({ revision, paths, grep, limit, stat }, call) =>
      read(
        { command: "log", revisions: revision ? [revision] : [], paths, grep, limit, stat },
        call,
        "No commits match.",
      ),
  }),
  tool({
    ...reading,
    name: "git_show",
    label: "Git show",
    description: "Show a commit with its patch, or a file as it was.",
    parameters: Type.Object({ revision: revision("A commit, or commit:./path"), paths, stat }),
    run: ({ revision, paths, stat }, call) =>
      read({ command: "show", revisions: [revision], paths, stat }, call, "Nothing to show."),
  }),
  tool({
    ...reading,
    name: "git_diff",
    label: "Git diff",
    description:
      "Compare the working files, the index or two revisions. By default: unstaged changes to tracked files.",
    parameters: Type.Object({
      from: Type.Optional(revision("Such as HEAD, or main...HEAD")),
      to: Type.Optional(revision("Default: the working files")),
      staged: Type.Optional(Type.Boolean()),
      paths,
      stat,
    }),
    run({ from, to, staged, paths, stat }, call) {
      if (to && !from) throw new Error("`to` needs `from`.");
      const revisions = [from, to].filter((each) => each !== undefined);
      return read({ command: "diff", revisions, staged, paths, stat }, call, "No differences.");
    },
  }),
];
