import { printTable, type Row } from "../table.ts";
import { launchBrowser } from "../window/apps.ts";
import { CASES, type Case } from "./cases.ts";
import { endurance } from "./endurance.ts";
import { Stage } from "./stage.ts";

/** A time that is read off paints is good to about a frame. */
const FRAME_MS = 17;

export async function scaleSuite(): Promise<void> {
  await using browser = await launchBrowser();
  async function measure({ run }: Case, size: number): ReturnType<Case["run"]> {
    await using stage = new Stage(browser);
    return await run(stage, size);
  }
  const rows: Row[] = [];
  for (const [id, one] of Object.entries(CASES)) {
    if (process.env.CASES && !process.env.CASES.split(",").includes(id)) continue;
    console.error(`${one.title}…`);
    const [small, large] = [await measure(one, Math.round(one.size / 10)), await measure(one, one.size)];
    for (const [name, ours] of Object.entries(large)) {
      const peer = small[name] ?? 0;
      const limit = name.endsWith("*") ? peer * 1.25 + FRAME_MS : Math.max(peer, 50) * 11;
      rows.push({ name: `${one.title}: ${name.replace("*", "")}`, unit: "ms", ours, peer, limit });
    }
  }
  printTable("Large inputs", "A tenth of it", rows);
}

export async function enduranceSuite(): Promise<void> {
  await using browser = await launchBrowser();
  await using stage = new Stage(browser);
  printTable("A long day", "Before", await endurance(stage));
}
