import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const parent = join(import.meta.dirname, "../../packages");

export const packages = readdirSync(parent).map((folder) => {
  const read = (file: string) => readFileSync(join(parent, folder, file), "utf8");
  const { name, exports } = JSON.parse(read("package.json"));
  const readme = read("README.md");
  return {
    folder,
    name,
    readme,
    /** What a program imports. The other entries are styles, and what a worker or a process runs. */
    entries: Object.keys(exports)
      .filter((entry) => !/(worker|process|\.css)$/.test(entry))
      .map((entry) => name + entry.slice(1)),
    examples: [...readme.matchAll(/^```(tsx?|jsx?|typescript|javascript|css)\r?\n(.*?)^```/gms)].map(
      ([, language, code], index) => ({ file: `readme/${folder}-${index + 1}.${language}`, language, code }),
    ),
  };
});
