import { find } from "./find.ts";
import { git } from "./git.ts";
import type { Argument } from "./globs.ts";
import { DIGITS, has, type Options, orHere, parseOptions, type Reader, textOf } from "./options.ts";
import { sed } from "./sed.ts";
import { unproven } from "./unproven.ts";

function pathsIn(args: Argument[], options: Options): Argument[] {
  const { operands, late } = parseOptions(args, options);
  return [...operands, ...late];
}

const readsFiles =
  (options: Options): Reader =>
  (args) => ({ contents: pathsIn(args, options) });
const readsNames =
  (options: Options): Reader =>
  (args) => ({ names: orHere(pathsIn(args, options)) });
const readsNothing =
  (options: Options): Reader =>
  (args) => {
    parseOptions(args, options);
    return {};
  };

const SEARCH_FLAGS = `ignore-case invert-match word-regexp line-regexp count line-number with-filename no-filename
  files-with-matches files-without-match only-matching quiet fixed-strings text null byte-offset no-messages`;
const SEARCH_VALUES = "regexp after-context before-context max-count";

const grep: Reader = (args) => {
  const parsed = parseOptions(args, {
    flags: `EFGPHILabchilnoqrsvwxz${DIGITS}`,
    valued: "ABCem",
    long: `${SEARCH_FLAGS} recursive extended-regexp perl-regexp color colour context binary-files`,
    longValued: `${SEARCH_VALUES} include exclude exclude-dir`,
  });
  if (!has(parsed, "e regexp")) textOf(parsed.operands.shift());
  return { contents: [...(has(parsed, "r recursive") ? orHere(parsed.operands) : parsed.operands), ...parsed.late] };
};

const rg: Reader = (args) => {
  const parsed = parseOptions(args, {
    flags: "FHINPSUabchilnopqsuvwx0.",
    valued: "ABCMTdegjmrt",
    long: `${SEARCH_FLAGS} files hidden no-ignore no-ignore-vcs heading no-heading smart-case case-sensitive multiline
      multiline-dotall pcre2 json stats column vimgrep trim count-matches no-line-number type-list max-columns-preview`,
    longValued: `${SEARCH_VALUES} context glob iglob type type-not max-depth max-columns max-filesize color sort sortr replace`,
  });
  if (!has(parsed, "e regexp files type-list")) textOf(parsed.operands.shift());
  return { [has(parsed, "files") ? "names" : "contents"]: orHere(parsed.operands) };
};

const jq: Reader = (args) => {
  const [filter, ...files] = parseOptions(args, {
    flags: "CMRSacejnrs",
    long: "raw-output compact-output slurp sort-keys exit-status null-input raw-input tab",
  }).operands;
  if (/(?<![.\w])(env|ENV|import|include|modulemeta)\b/.test(textOf(filter))) {
    unproven("the filter may read the environment or other files");
  }
  return { contents: files };
};

const uniq: Reader = (args) => {
  const paths = pathsIn(args, { flags: "cdiu", valued: "fs", long: "count repeated unique ignore-case" });
  if (paths.length > 1 || paths[0]?.matches.length) unproven("its second file is one that it writes");
  return { contents: paths };
};

/** `-v` and `%n` set variables, PATH among them. */
const printf: Reader = ([format]) =>
  /^-|%(?![-\d.]*[sd])/.test(textOf(format).replaceAll("%%", "")) ? unproven("only %s and %d are known formats") : {};

/** Other tests evaluate their operand, and so can run commands. */
const test: Reader = (args) => {
  const [operator, path, ...rest] = args.map(textOf);
  const known = /^-[defrswxL]$/.test(operator ?? "") && path !== undefined && rest.length === 0;
  return known ? { names: args.slice(1) } : unproven("only a test of one file is known");
};

const cd: Reader = (args) => {
  const folder = args.length === 1 ? textOf(args[0]) : "";
  if (/^(-|$)/.test(folder)) unproven("it needs one folder");
  if (process.env.CDPATH && !/^\.{0,2}(\/|$)/.test(folder)) unproven(`CDPATH is set, so write ./${folder}`);
  return { names: args };
};

/** tree never takes a value from the option's own word, so `-Lo` would be `-L` and `-o`. */
const tree: Reader = (args) => {
  if (args.some(({ value }) => /^-\w*[ILP]./.test(value))) unproven("-I, -L and -P need their value as the next word");
  return readsNames({ flags: "CFadfhins", valued: "ILP", long: "dirsfirst gitignore noreport prune" })(args);
};

const ends = readsFiles({ flags: `qv${DIGITS}`, valued: "cn", long: "quiet verbose", longValued: "lines bytes" });
const checksum = readsFiles({ flags: "bt" });
const DIFF: Options = { flags: "BNabciqsuwy", valued: "U", long: "brief unified color ignore-all-space side-by-side" };

/** Options that write, run a program, follow links into folders, or never end are left out. */
export const READERS: ReadonlyMap<string, Reader> = new Map(
  Object.entries({
    "[": (args) => test(args.slice(0, -1)),
    basename: readsNothing({ flags: "a", valued: "s" }),
    cat: readsFiles({ flags: "AETbenstv", long: "number show-all" }),
    cd,
    cmp: readsFiles({ flags: "bls" }),
    column: readsFiles({ flags: "tx", valued: "cs" }),
    comm: readsFiles({ flags: "123" }),
    cut: readsFiles({ flags: "s", valued: "bcdf", long: "complement", longValued: "delimiter fields characters" }),
    diff: (args) => ({ contents: pathsIn(args, DIFF), filesOnly: true }),
    dirname: readsNothing({}),
    du: readsNames({ flags: "abchkmsx", valued: "d", long: "apparent-size", longValued: "max-depth exclude" }),
    echo: () => ({}),
    egrep: grep,
    false: () => ({}),
    file: readsFiles({ flags: "bi", long: "brief mime mime-type" }),
    find,
    git,
    grep,
    head: ends,
    jq,
    ls: readsNames({
      flags: "1ACFGRSUXacdghiklmnoprstuvx",
      long: "all almost-all color human-readable recursive reverse directory group-directories-first sort time-style",
    }),
    md5sum: checksum,
    nl: readsFiles({ valued: "bnsvw" }),
    od: readsFiles({ flags: "bcdvx", valued: "ANjt" }),
    printf,
    pwd: readsNothing({ flags: "LP" }),
    readlink: readsNames({ flags: "efn" }),
    realpath: readsNames({ flags: "e" }),
    rg,
    sed,
    sha1sum: checksum,
    sha256sum: checksum,
    sort: readsFiles({ flags: "MVbdfghnrsuz", valued: "kt", long: "reverse unique numeric-sort", longValued: "key" }),
    stat: readsNames({ flags: "ft", valued: "c", longValued: "format printf" }),
    tac: readsFiles({}),
    tail: ends,
    test,
    tr: readsNothing({ flags: "Ccds" }),
    tree,
    true: () => ({}),
    uname: readsNothing({ flags: "amrs" }),
    uniq,
    wc: readsFiles({ flags: "Lclmw", long: "lines words bytes chars" }),
    which: (args) => ({ names: pathsIn(args, { flags: "a" }) }),
  } satisfies Record<string, Reader>),
);
