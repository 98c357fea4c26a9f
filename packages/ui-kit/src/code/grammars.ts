import type { LanguageRegistration } from "shiki/core";

interface Grammar {
  name: string;
  aliases: string[];
  load(): Promise<{ default: LanguageRegistration[] }>;
}

// Spelled out, so that a bundler can make each one a chunk that loads on first use.
const GRAMMARS: Grammar[] = [
  { name: "c", aliases: ["h"], load: () => import("@shikijs/langs/c") },
  { name: "cpp", aliases: ["cc", "hpp", "c++"], load: () => import("@shikijs/langs/cpp") },
  { name: "csharp", aliases: ["cs"], load: () => import("@shikijs/langs/csharp") },
  { name: "css", aliases: [], load: () => import("@shikijs/langs/css") },
  { name: "diff", aliases: ["patch"], load: () => import("@shikijs/langs/diff") },
  { name: "docker", aliases: ["dockerfile"], load: () => import("@shikijs/langs/docker") },
  { name: "go", aliases: [], load: () => import("@shikijs/langs/go") },
  { name: "html", aliases: [], load: () => import("@shikijs/langs/html") },
  { name: "ini", aliases: [], load: () => import("@shikijs/langs/ini") },
  { name: "java", aliases: [], load: () => import("@shikijs/langs/java") },
  { name: "jsonc", aliases: ["json", "jsonl"], load: () => import("@shikijs/langs/jsonc") },
  { name: "kotlin", aliases: ["kt"], load: () => import("@shikijs/langs/kotlin") },
  { name: "lua", aliases: [], load: () => import("@shikijs/langs/lua") },
  { name: "make", aliases: ["makefile"], load: () => import("@shikijs/langs/make") },
  { name: "markdown", aliases: ["md"], load: () => import("@shikijs/langs/markdown") },
  { name: "php", aliases: [], load: () => import("@shikijs/langs/php") },
  { name: "powershell", aliases: ["ps1"], load: () => import("@shikijs/langs/powershell") },
  { name: "python", aliases: ["py"], load: () => import("@shikijs/langs/python") },
  { name: "ruby", aliases: ["rb"], load: () => import("@shikijs/langs/ruby") },
  { name: "rust", aliases: ["rs"], load: () => import("@shikijs/langs/rust") },
  { name: "shellscript", aliases: ["sh", "bash", "zsh", "shell"], load: () => import("@shikijs/langs/shellscript") },
  { name: "sql", aliases: [], load: () => import("@shikijs/langs/sql") },
  { name: "swift", aliases: [], load: () => import("@shikijs/langs/swift") },
  { name: "toml", aliases: [], load: () => import("@shikijs/langs/toml") },
  { name: "tsx", aliases: ["jsx", "js", "javascript", "mjs", "cjs"], load: () => import("@shikijs/langs/tsx") },
  { name: "typescript", aliases: ["ts", "mts", "cts"], load: () => import("@shikijs/langs/typescript") },
  { name: "xml", aliases: ["svg"], load: () => import("@shikijs/langs/xml") },
  { name: "yaml", aliases: ["yml"], load: () => import("@shikijs/langs/yaml") },
];

export function findGrammar(language: string): Grammar | undefined {
  const wanted = language.toLowerCase();
  return GRAMMARS.find(({ name, aliases }) => name === wanted || aliases.includes(wanted));
}
