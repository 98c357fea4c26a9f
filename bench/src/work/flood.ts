import { setTimeout as pause } from "node:timers/promises";
import { startScriptedModel } from "@pi-workbench/agent-host/scripted-model";
import { createSandbox } from "../../../test-support/sandbox.ts";
import { percentile, type Row } from "../table.ts";
import { launchBrowser, megabytes, stop, workbench } from "../window/apps.ts";
import { installProbe } from "../window/probe.ts";

const KEY_EVERY_MS = 100;
const LINE = "2027-01-01T00:00:00Z \\033[32mINFO\\033[0m GET /api/orders?page=12 200 in 14 ms";

/** A process prints in bursts of 10 MB, with its log open, while keys are pressed in the composer. */
export async function floodRows(sizes: number[]): Promise<Row[]> {
  const sandbox = createSandbox();
  let command = "";
  const model = await startScriptedModel(({ prompt, toolResults }) =>
    prompt.includes("in the background") && toolResults.length === 0
      ? { toolCalls: [{ name: "bg_start", arguments: { command, title: "flood" } }] }
      : { text: "Noted." },
  );
  await model.install(sandbox.agentDir);
  const server = await workbench.start(sandbox.env);
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.addInitScript(installProbe);
    await page.goto(`${server.url}&folder=${encodeURIComponent(sandbox.project)}`);
    const composer = page.getByRole("textbox", { name: "Message" });
    const send = async (text: string): Promise<void> => {
      await composer.fill(text);
      await page.getByRole("button", { name: "Send", exact: true }).click();
    };
    await send("/ps");

    async function flood(size: number): Promise<Row[]> {
      const burst = `yes "$(printf '${LINE}')" | head -c 10000000; sleep 0.2`;
      command = `for i in $(seq ${size / 10}); do ${burst}; done; echo; echo $((${size} + 1))end`;
      await send("Run it in the background");
      const allow = page.getByRole("button", { name: "Allow once" });
      await allow.waitFor();
      const before = megabytes(server);
      const end = page.evaluate(
        (text) => Object.assign(probe, { keyToPaint: [], longTasks: [] }).painted(text, 60_000),
        `${size + 1}end`,
      );
      await allow.click();
      await composer.focus();
      let peak = before;
      while ((await Promise.race([end, pause(KEY_EVERY_MS, "printing")])) === "printing") {
        await page.keyboard.press("x");
        peak = Math.max(peak, megabytes(server));
      }
      if ((await end) === null) throw new Error("The end of the log never showed.");
      const { keyToPaint, longTasks } = await page.evaluate(() => ({
        keyToPaint: probe.keyToPaint,
        longTasks: probe.longTasks,
      }));
      await page.getByRole("button", { name: "Stop", exact: true }).waitFor({ state: "hidden" });
      await pause(500);
      return [
        { name: `${size} MB: key to paint, p95`, ours: percentile(keyToPaint, 0.95), unit: "ms", limit: 50 },
        { name: `${size} MB: longest task, if over 50 ms`, ours: Math.max(0, ...longTasks), unit: "ms", limit: 50 },
        { name: `${size} MB: peak memory added, host and engine`, ours: peak - before, unit: "MB" },
      ];
    }
    const rows: Row[] = [];
    for (const size of sizes) rows.push(...(await flood(size)));
    return rows;
  } finally {
    await Promise.all([browser.close(), stop(server), model.close()]);
    sandbox.remove();
  }
}
