import { listed, orHere, type Reader, refuseOption, textOf } from "./options.ts";

const ALONE =
  "( ) ! -a -and -o -or -not -print -print0 -prune -quit -ls -empty -depth -xdev -readable -executable -true";
const WITH_VALUE = `-name -iname -path -ipath -wholename -regex -iregex -regextype -type -maxdepth -mindepth -size -mtime
  -mmin -ctime -cmin -perm -user -group -links -lname -printf -newermt`;

export const find: Reader = (args) => {
  const expression = args.findIndex(({ value }) => /^(-|[(!]$)/.test(value));
  const starts = expression < 0 ? args : args.slice(0, expression);
  const names = [...orHere(starts)];
  const rest = args.slice(starts.length).values();
  for (const argument of rest) {
    const word = textOf(argument);
    if (listed(ALONE, word)) continue;
    if (word !== "-newer" && !listed(WITH_VALUE, word)) refuseOption(word);
    const value = textOf(rest.next().value);
    if (word === "-newer") names.push({ value, matches: [] });
  }
  return { names };
};
