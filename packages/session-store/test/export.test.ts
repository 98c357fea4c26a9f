import { micromark } from "micromark";
import { expect, test } from "vitest";
import { assistant, sessionText, toolCall, toolResult, turns, user } from "../../../test-support/sessions.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { exportSession } from "../src/export/index.ts";
import { openSession } from "../src/index.ts";

async function exported(drafts, options) {
  await using session = await openSession(useSandbox().write("s.jsonl", sessionText(drafts)));
  return (await Array.fromAsync(exportSession(session, options))).join("");
}

const markup =
  '<script>alert(1)</script> <img src=x onerror="x"> [a](javascript:alert(1)) ![p](https://example.com/p.png)';
const hostile = [
  user(markup),
  assistant([
    { type: "thinking", thinking: markup },
    { type: "text", text: `**bold** ${markup}\n\n\`<kept>\`\n\n\`\`\`\nnever closed` },
  ]),
  toolCall("c", markup, { path: markup }),
  toolResult("c", markup, [
    { type: "text", text: `\`\`\`\n</pre>${markup}` },
    { type: "image", mimeType: 'image/png" onload="x', data: "QQ==" },
  ]),
  { type: "session_info", name: `</title>${markup}` },
  user("the end"),
];

test.each([
  ["html", (text) => text],
  ["md", (text) => micromark(text, { allowDangerousHtml: true, allowDangerousProtocol: true })],
])("in %s, content stays text and Markdown stays formatted", async (format, render) => {
  const html = render(await exported(hostile, { format }));
  expect(html).not.toMatch(/<script|<img|href="javascript/);
  expect(html).toMatch(
    /&lt;script&gt;[\s\S]*<strong>bold<\/strong>[\s\S]*<code>&lt;kept&gt;<\/code>[\s\S]*>the end<\/p>/,
  );
});

test("HTML carries its images and theme, and refers to nothing else", async () => {
  const html = await exported([user([{ type: "image", mimeType: "image/png", data: "QQ==" }])], {
    format: "html",
    theme: "dark",
  });
  expect(html).toContain('data-theme="dark"');
  expect(html.match(/(src|href)="[^"]*"/g)).toEqual(['src="data:image/png;base64,QQ=="']);
});

test("a chain of 20,000 entries exports its active branch, and shows its tree", async () => {
  const drafts = [...turns(10_000), { ...user("instead"), parentId: "e19998" }];
  const { entries } = JSON.parse(await exported(drafts, { format: "json" }));
  expect([entries.length, entries.at(-1).id]).toEqual([19_999, "e20001"]);
  await using session = await openSession(useSandbox().write("s.jsonl", sessionText(drafts)));
  const tree = await session.tree();
  expect(tree.nodes[tree.latestLeafUnder(tree.indexOf("e19999"))].id).toBe("e20000");
  expect(tree.segments().at(-1)).toMatchObject({ count: 1, prompt: "instead" });
});
