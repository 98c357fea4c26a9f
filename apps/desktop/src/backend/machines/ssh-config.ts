import { globSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { SSH_DESTINATION } from "../../shared/machines-table.ts";

/** The names, not the patterns, on the `Host` lines of ~/.ssh/config and of the files that it includes. */
export async function sshHosts(home: string): Promise<string[]> {
  const folder = join(home, ".ssh");
  const files = new Set([join(folder, "config")]);
  const names = new Set<string>();
  for (const file of files) {
    const text = await readFile(file, "utf8").catch(() => "");
    for (const [, keyword = "", rest = ""] of text.matchAll(/^[ \t\uFEFF]*(host|include)[ \t=]+([^#\r\n]*)/gim)) {
      for (const [bare, quoted] of rest.matchAll(/"([^"]*)"|\S+/g)) {
        const word = quoted ?? bare;
        if (keyword.toLowerCase() === "host") names.add(word);
        else
          for (const included of globSync(
            resolve(
              folder,
              word.replace(/^~/, () => home),
            ),
          ))
            files.add(included);
      }
    }
  }
  return [...names].filter((name) => SSH_DESTINATION.test(name));
}
