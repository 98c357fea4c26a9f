import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { createRepository } from "../../../test-support/repository.ts";
import { assistant, toolCall, toolResult, turns, user } from "../../../test-support/sessions.ts";
import { Random } from "../corpus/random.ts";
import { bin } from "../store/suite.ts";
import { median } from "../table.ts";
import { mixedMarkdown } from "../window/stream.ts";
import type { Stage } from "./stage.ts";

/** By what was timed, in ms. A name that ends in `*` should not grow with the input at all. */
type Figures = Record<string, number>;

export interface Case {
  title: string;
  size: number;
  run(stage: Stage, size: number): Promise<Figures>;
}

const ending = (text: string): Parameters<Stage["addSession"]>[1] => [...turns(5), user("go"), assistant(text)];

function command(stage: Stage, ...args: string[]): number {
  const started = performance.now();
  execFileSync(process.execPath, [bin, ...args], { env: stage.sandbox.env, stdio: "ignore" });
  return performance.now() - started;
}

async function manySessions(stage: Stage, size: number): Promise<Figures> {
  const random = new Random(size);
  for (let i = 0; i < 4; i++) stage.addSession(`near${i}`, ending(`reply${i}ends`));
  for (let i = 0; i < size; i++)
    stage.addSession(
      `far${i}`,
      [user(random.prose(200)), assistant(random.prose(2000))],
      join(stage.sandbox.home, `p${i % (size / 40)}`),
    );
  const start = await stage.start("near0");
  const opening: number[] = [];
  for (let i = 0; i < 4; i++) opening.push(await stage.open(`near${i}`, `reply${i}ends`));
  const typing = await stage.typing();
  await stage.page.keyboard.press("ControlOrMeta+k");
  const palette = await stage.timeTo("far199", () =>
    stage.page.getByRole("dialog").getByRole("combobox").fill("ar199"),
  );
  await stage.page.keyboard.press("Escape");
  await stage.page.getByRole("button", { name: "Search", exact: true }).click();
  const search = await stage.timeTo("reply2ends", () => stage.page.getByRole("searchbox").fill("reply2end"));
  return {
    "first start, to the list": start,
    "open a session*": median(opening),
    "type*": typing,
    "find in the palette": palette,
    search,
    "`ls --json`": command(stage, "ls", "--json"),
  };
}

async function images(stage: Stage, megabytes: number): Promise<Figures> {
  const image = { type: "image", mimeType: "image/png", data: randomBytes(1_500_000).toString("base64") };
  const shots = Array.from({ length: megabytes / 2 }, (_, i) => [
    user(`shot ${i}`),
    toolCall(`c${i}`, "read", { path: "a.png" }),
    toolResult(`c${i}`, "read", [image]),
  ]);
  stage.addSession("small", ending("smallends"));
  const path = stage.addSession("images", [...shots.flat(), assistant("imagesend")]);
  await stage.start("small");
  await stage.open("small", "smallends");
  return {
    "open*": await stage.open("images", "imagesend"),
    "type*": await stage.typing(),
    "`export --format md`": command(stage, "export", path),
    "`doctor`": command(stage, "doctor", path),
  };
}

async function longReply(stage: Stage, text: string): Promise<Figures> {
  stage.addSession("small", ending("smallends"));
  stage.addSession("long", ending(`${text}\n\nlongends`));
  await stage.start("small");
  await stage.open("small", "smallends");
  const open = await stage.open("long", "longends");
  await pause(2000);
  const typing = await stage.typing();
  await stage.open("small", "smallends");
  await stage.composer.fill("warm");
  await stage.timeTo("heard", () => stage.composer.press("Enter"));
  stage.model.script = () => ({ text: [...(text.match(/.{1,2000}/gs) ?? []), "\n\nstreamends"], chunkDelayMs: 2 });
  await stage.composer.fill("go");
  await stage.longestTask();
  const stream = await stage.timeTo("streamends", () => stage.composer.press("Enter"));
  return { "open*": open, "type*": typing, "stream it": stream, "longest task meanwhile": await stage.longestTask() };
}

async function longPrompt(stage: Stage, lines: number): Promise<Figures> {
  stage.addSession("small", ending("smallends"));
  await stage.start("small");
  await stage.open("small", "smallends");
  await stage.composer.fill("warm");
  await stage.timeTo("heard", () => stage.composer.press("Enter"));
  const text = new Random(lines)
    .code(lines * 80)
    .split("\n", lines)
    .join(" // a remark that makes the line longer\n");
  await stage.page.context().grantPermissions(["clipboard-write"]);
  await stage.page.evaluate((value) => navigator.clipboard.writeText(value), text);
  const paste = await stage.timeTo("Pasted text", () => stage.composer.press("ControlOrMeta+v"));
  const typing = await stage.typing();
  stage.model.script = () => ({ text: "promptread" });
  return {
    paste,
    "type*": typing,
    "send, to the reply": await stage.timeTo("promptread", () => stage.composer.press("Enter")),
  };
}

async function manyStreams(stage: Stage, count: number): Promise<Figures> {
  const ids = Array.from({ length: count }, (_, i) => `run${i}`);
  for (const id of ["idle0", "idle1", "idle2"]) stage.addSession(id, ending(`${id}ends`), stage.sandbox.home);
  for (const id of ids) stage.addSession(id, ending(`${id}ends`));
  await stage.start("idle0");
  let isOver = false;
  async function* text(): AsyncGenerator<string> {
    while (!isOver) yield await pause(20, " word");
  }
  stage.model.script = () => ({ text: text() });
  for (const session of ids) await stage.client.call("session.prompt", { session, text: "go", clientId: session });
  await stage.open("run0", "run0ends");
  const typing = await stage.typing();
  const opening: number[] = [];
  for (const id of ["idle0", "idle1", "idle2"]) opening.push(await stage.open(id, `${id}ends`));
  isOver = true;
  return { "type*": typing, "switch*": median(opening) };
}

async function wideDiff(stage: Stage, count: number): Promise<Figures> {
  const files = (word: string): Record<string, string> =>
    Object.fromEntries(
      Array.from({ length: count }, (_, i) => [`d${i % 20}/f${i}.ts`, `${new Random(i).code(1000)}${word}${i}x\n`]),
    );
  createRepository(stage.sandbox.project, files("before")).write(files("after"));
  stage.addSession("small", ending("smallends"));
  await stage.start("small");
  await stage.open("small", "smallends");
  const list = await stage.timeTo("after0x", () => stage.page.keyboard.press("ControlOrMeta+Shift+G"));
  const file = await stage.timeTo("after100x", () =>
    stage.page.getByTitle("d0/f100.ts").first().dispatchEvent("click"),
  );
  return { "list it, with the first file": list, "open another file*": file, "type*": await stage.typing() };
}

const codeBlock = (lines: number): string =>
  `\`\`\`ts\n${new Random(lines)
    .code(lines * 70)
    .split("\n", lines)
    .join("\n")}\n\`\`\``;

export const CASES: Record<string, Case> = {
  sessions: { title: "20,000 sessions in 500 projects", size: 20_000, run: manySessions },
  images: { title: "1 GB of images", size: 1000, run: images },
  reply: { title: "A 2 MB reply", size: 2_000_000, run: (stage, size) => longReply(stage, mixedMarkdown(size)) },
  code: { title: "A 10,000-line code block", size: 10_000, run: (stage, size) => longReply(stage, codeBlock(size)) },
  prompt: { title: "A 5,000-line prompt", size: 5000, run: longPrompt },
  streams: { title: "16 sessions streaming", size: 16, run: manyStreams },
  diff: { title: "A 2,000-file diff", size: 2000, run: wideDiff },
};
