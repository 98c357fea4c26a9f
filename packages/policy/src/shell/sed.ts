import { parseOptions, type Reader, textOf } from "./options.ts";
import { unproven } from "./unproven.ts";

/** A bracket must close before the delimiter does: seds disagree on whether a delimiter inside one counts. */
const pattern = (end: string): string => String.raw`(?:[^${end}\\\[\n]|\\.|\[\^?(?:[^${end}\\\[\]^\n]|\[:\w+:\])+\])*`;
const substitution = (end: string): string =>
  String.raw`s[${end}]${pattern(end)}[${end}](?:[^${end}\\\n]|\\.)*[${end}][gpiI\d]*`;
const ADDRESS = String.raw`(?:\d+|\$|/${pattern("/")}/)`;
const RANGE = String.raw`(?:${ADDRESS}(?:,(?:${ADDRESS}|\+\d+))? *)?(?:! *)?`;
const ACTION = `(?:[pdqn=]|${["/", "|", "#"].map(substitution).join("|")})`;
const STEP = new RegExp(String.raw` *${RANGE}(?:\{|\}|${ACTION} *(?=[;}]|$));?`, "gy");

/** sed's language can read, write and run. This admits the part that only selects and rewrites lines. */
export const sed: Reader = (args) => {
  const { operands, given, late } = parseOptions(args, {
    flags: "Enr",
    valued: "e",
    long: "quiet silent regexp-extended",
    longValued: "expression",
  });
  if (late.length > 0) unproven("its options must come first");
  const scripts = given.flatMap(([, value]) => value ?? []);
  for (const script of scripts.length > 0 ? scripts : [textOf(operands.shift())]) {
    if (script.replaceAll(STEP, "") !== "") unproven("only the commands p, d, q, n, = and s are known");
  }
  return { contents: operands };
};
