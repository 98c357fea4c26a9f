import { setTimeout as pause } from "node:timers/promises";
import type { ScriptedModel } from "@pi-workbench/agent-host/scripted-model";
import type { Page } from "playwright";
import { Random } from "../corpus/random.ts";
import { percentile } from "../table.ts";

const CHUNKS = 6000;
const CHUNK_LENGTH = 8;
const GAP_MS = 2;
const KEY_EVERY_MS = 200;
const LAST_WORD = "streamends";

export interface StreamFigures {
  cpu: number;
  kilobytes: number;
  keyToPaint: number;
  lastChunkToPaint: number;
  longestTask: number;
}

export function mixedMarkdown(length: number): string {
  const random = new Random(4);
  let text = "";
  while (text.length < length) {
    const list = Array.from(
      { length: 4 },
      () => `- **${random.word()}** ${random.prose(50).replaceAll("\n", "")}\n`,
    ).join("");
    const table = `| a | b |\n| --- | --- |\n${`| ${random.word()} | ${random.word()} |\n`.repeat(3)}`;
    text += `## ${random.word()}\n\n${random.prose(500)}\n\n${list}\n\`\`\`ts\n${random.code(700)}\`\`\`\n\n${table}\n`;
  }
  return text;
}

/** Sends a prompt that is already in the composer, and types there while the reply streams. */
export async function measureStream(page: Page, model: ScriptedModel): Promise<StreamFigures> {
  const text = mixedMarkdown(CHUNKS * CHUNK_LENGTH);
  const size = Math.ceil(text.length / CHUNKS);
  let lastSent = 0;
  async function* chunks(): AsyncGenerator<string> {
    const start = performance.now();
    for (let index = 0; index * size < text.length; index++) {
      yield text.slice(index * size, (index + 1) * size);
      await pause(Math.max(0, start + (index + 1) * GAP_MS - performance.now()));
    }
    lastSent = Date.now();
    yield `\n\n${LAST_WORD}`;
  }
  model.script = () => ({ text: chunks() });

  const devtools = await page.context().newCDPSession(page);
  let bytes = 0;
  devtools.on("Network.dataReceived", ({ dataLength }) => {
    bytes += dataLength;
  });
  devtools.on("Network.webSocketFrameReceived", ({ response }) => {
    bytes += Buffer.byteLength(response.payloadData);
  });
  await devtools.send("Network.enable");
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpu = async (): Promise<number> =>
    ((await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0) *
    1000;

  const cpuBefore = await cpu();
  const painted = page.evaluate(
    (word) => Object.assign(probe, { keyToPaint: [], longTasks: [] }).painted(word, 120_000),
    LAST_WORD,
  );
  await page.keyboard.press("Enter");
  for (await pause(KEY_EVERY_MS * 2); !lastSent; await pause(KEY_EVERY_MS)) await page.keyboard.press("x");
  const lastChunkToPaint = ((await painted) ?? Number.NaN) - lastSent;
  await pause(1000);
  const { keyToPaint, longTasks } = await page.evaluate(() => ({
    keyToPaint: probe.keyToPaint,
    longTasks: probe.longTasks,
  }));
  return {
    cpu: (await cpu()) - cpuBefore,
    kilobytes: bytes / 1000,
    keyToPaint: percentile(keyToPaint, 0.95),
    lastChunkToPaint,
    longestTask: Math.max(0, ...longTasks),
  };
}
