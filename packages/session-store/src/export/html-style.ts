/** The one style sheet of an HTML export. A page that previews exports must allow its hash. */
export const HTML_EXPORT_STYLE = `
:root { color-scheme: light dark; --muted: light-dark(#5a5a60, #a9a9b0); --line: light-dark(#e4e4e1, #303034); }
[data-theme="light"] { color-scheme: light; }
[data-theme="dark"] { color-scheme: dark; }
body { max-width: 720px; margin: 0 auto; padding: 32px 20px 64px; font: 15px/1.6 system-ui, sans-serif;
  color: light-dark(#1c1c1e, #ededee); background: light-dark(#fff, #18181a); overflow-wrap: anywhere; }
h1, h2, h3 { font-size: 1.05em; font-weight: 600; }
header h1 { margin: 0; font-size: 1.35em; }
header p, .note, summary, .speaker { color: var(--muted); font-size: 13px; }
header p { margin: 4px 0 0; }
.speaker { margin: 28px 0 6px; }
.prompt { margin: 0; padding: 10px 14px; border-radius: 12px; white-space: pre-wrap; background: light-dark(#f3f3f1, #252528); }
a { color: light-dark(#3d55d4, #93a5ff); }
code, pre { font: 13px/1.55 ui-monospace, Menlo, Consolas, monospace; }
pre { margin: 6px 0 12px; padding: 10px 12px; overflow: auto; border: 1px solid var(--line); border-radius: 8px; }
summary { padding: 2px 0; cursor: pointer; }
.failed summary, del { color: light-dark(#b8261e, #ff9189); text-decoration: none; }
ins { color: light-dark(#17703a, #6fd394); text-decoration: none; }
blockquote, details > div { margin: 6px 0; padding-left: 14px; border-left: 2px solid var(--line); color: var(--muted); }
table { border-collapse: collapse; }
th, td { padding: 4px 16px 4px 0; border-bottom: 1px solid var(--line); text-align: left; }
img { max-width: 100%; margin: 8px 0; border-radius: 8px; }
`;
