import { createCssVariablesTheme, createHighlighterCoreSync } from "shiki/core";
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

async function highlight({ code, language }: HighlightRequest): Promise<Token[][] | undefined> {
  const grammar = findGrammar(language);
  if (!grammar) return undefined;
  if (!shiki.getLoadedLanguages().includes(grammar.name)) await shiki.loadLanguage(grammar.load());
  return shiki
    .codeToTokensBase(code, { lang: grammar.name, theme: "tokens", tokenizeMaxLineLength: 2000 })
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
