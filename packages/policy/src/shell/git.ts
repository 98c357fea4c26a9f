import type { Argument } from "./globs.ts";
import { DIGITS, has, listed, type Options, parseOptions, type Reader, refuseOption, textOf } from "./options.ts";
import { unproven } from "./unproven.ts";

/** Gives the arguments that may be paths. */
type Subcommand = (args: Argument[]) => Argument[];

/** An option could take `--` as its value, so the words after one are checked as options too. */
const withPaths =
  (options: Options): Subcommand =>
  (args) =>
    parseOptions(
      args.filter(({ value }) => value !== "--"),
      options,
    ).operands;

/** With a name and none of the listing options, these would create a branch or a tag. */
const listsRefs =
  (flags: string): Subcommand =>
  (args) => {
    const filters = "list contains no-contains merged no-merged points-at";
    const long = `${filters} all remotes show-current color no-color`;
    const parsed = parseOptions(args, { flags, long, longValued: "sort format" });
    return parsed.operands.length === 0 || has(parsed, `l ${filters}`)
      ? parsed.operands
      : unproven("it would create a ref");
  };

const DIFF = `stat shortstat numstat dirstat summary compact-summary name-only name-status raw patch no-patch unified
  cached staged merge-base word-diff color-words color no-color diff-filter find-renames find-copies no-renames check
  ignore-all-space ignore-space-change ignore-blank-lines function-context minimal patience histogram relative quiet
  exit-code no-ext-diff no-textconv no-prefix`;
const HISTORY = `oneline graph decorate no-decorate all branches tags remotes pretty format abbrev abbrev-commit date since
  until after before author committer grep all-match invert-grep regexp-ignore-case max-count skip reverse follow merges
  no-merges first-parent left-right cherry-pick count topo-order date-order ancestry-path full-history parents not`;

const history = withPaths({ flags: `EFRWabimprstuwz${DIGITS}`, attached: "CGLMSUn", long: `${DIFF} ${HISTORY}` });
const remotes = withPaths({ flags: "v", long: "verbose" });

const SUBCOMMANDS: ReadonlyMap<string, Subcommand> = new Map(
  Object.entries({
    blame: withPaths({ flags: "CMelnpstw", attached: "L", long: "porcelain line-porcelain date show-email" }),
    branch: listsRefs("alrv"),
    "cat-file": withPaths({ flags: "epst" }),
    "check-ignore": withPaths({ flags: "nqv", long: "verbose" }),
    describe: withPaths({ long: "tags always long abbrev all exact-match" }),
    diff: history,
    "for-each-ref": withPaths({ long: "format sort count contains merged" }),
    grep: withPaths({
      flags: `EFHILPWchilnopqvw${DIGITS}`,
      attached: "ABCe",
      long: "cached untracked line-number ignore-case count name-only files-with-matches heading break and or not",
    }),
    log: history,
    "ls-files": withPaths({ flags: "cdimostz", long: "cached others modified deleted ignored stage exclude-standard" }),
    "ls-tree": withPaths({ flags: "dlrtz", long: "name-only full-tree long" }),
    "merge-base": withPaths({ long: "all is-ancestor fork-point" }),
    remote: (args) => (remotes(args).length === 0 ? [] : unproven("only listing remotes is read-only")),
    "rev-list": history,
    "rev-parse": withPaths({
      flags: "q",
      long: "abbrev-ref short verify quiet show-toplevel show-prefix git-dir is-inside-work-tree symbolic-full-name",
    }),
    shortlog: withPaths({ flags: `ens${DIGITS}`, long: `summary numbered email ${HISTORY}` }),
    show: history,
    "show-ref": withPaths({ long: "heads tags verify" }),
    "stash list": history,
    "stash show": history,
    status: withPaths({ flags: "bsvz", attached: "u", long: "short branch porcelain untracked-files ignored" }),
    tag: listsRefs(`ln${DIGITS}`),
    "worktree list": withPaths({ flags: "v", long: "porcelain" }),
  } satisfies Record<string, Subcommand>),
);

/** The subcommand that these words start with, if it has a read-only use. */
export function readingSubcommand([first, second]: string[]): string | undefined {
  return [`${first} ${second}`, first].find((name) => name !== undefined && SUBCOMMANDS.has(name));
}

export const git: Reader = (args) => {
  const rest = [...args];
  let folder: string | undefined;
  while (rest[0]?.value.startsWith("-")) {
    const option = textOf(rest.shift());
    if (option === "-C" && folder === undefined) folder = textOf(rest.shift());
    else if (!listed("--no-pager -P --no-optional-locks", option)) refuseOption(option);
  }
  const name = readingSubcommand(rest.map(({ value }) => value)) ?? "";
  const subcommand = SUBCOMMANDS.get(name) ?? unproven(`${textOf(rest[0])} is not a known read-only subcommand`);
  const contents = subcommand(rest.slice(name.split(" ").length));
  return { contents, git: { folder: folder ?? ".", entersSubmodules: name === "status" || name === "diff" } };
};
