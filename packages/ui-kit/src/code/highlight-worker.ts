import { createCssVariablesTheme, createHighlighterCoreSync, type GrammarState, type ThemedToken } from "shiki/core";
import { createJavaScriptRegexEngine } from "shiki/engine/javascript";
import { findGrammar } from "./grammars.ts";
import type { HighlightRequest, HighlightResponse, Token } from "./highlighter.ts";

const theme = createCssVariablesTheme({ name: "tokens", variablePrefix: "--pw-code-" });
// The JavaScript engine, because WebAssembly would need a looser content security policy.
const shiki = createHighlighterCoreSync({
  themes: [theme],
  langs: [],
  engine: createJavaScriptRegexEngine({ forgiving: true }),
});

/** Where the last request's complete lines ended. A block that is being streamed carries on from there. */
let resume: { lang: string; code: string; lines: number; grammarState: GrammarState | undefined } | undefined;

async function highlight({ code, language, firstLine }: HighlightRequest): Promise<Token[][] | undefined> {
  const grammar = findGrammar(language);
  if (!grammar) return undefined;
  const lang = grammar.name;
  if (!shiki.getLoadedLanguages().includes(lang)) await shiki.loadLanguage(grammar.load());
  const from =
    resume?.lang === lang && resume.lines <= firstLine && code.startsWith(resume.code)
      ? resume
      : { code: "", lines: 0, grammarState: undefined };
  const tokenize = (text: string, grammarState?: GrammarState): ThemedToken[][] =>
    shiki.codeToTokensBase(text, { lang, grammarState, theme: "tokens", tokenizeMaxLineLength: 2000 });

  const lastLineAt = code.lastIndexOf("\n") + 1;
  const complete =
    lastLineAt > from.code.length ? tokenize(code.slice(from.code.length, lastLineAt - 1), from.grammarState) : [];
  const grammarState = complete.length > 0 ? shiki.getLastGrammarState(complete) : from.grammarState;
  resume = { lang, code: code.slice(0, lastLineAt), lines: from.lines + complete.length, grammarState };
  return [...complete, ...tokenize(code.slice(lastLineAt), grammarState)]
    .slice(firstLine - from.lines)
    .map((line) =>
      line.map(
        ({ content, color }): Token => (color === theme.colors?.["editor.foreground"] ? [content] : [content, color]),
      ),
    );
}

self.onmessage = async ({ data }: MessageEvent<HighlightRequest>) => {
  const lines = await highlight(data).catch(() => undefined);
  self.postMessage({ id: data.id, lines } satisfies HighlightResponse);
};
