// FAULTS and SEED choose how many faults, and where they land. `npm run faults` runs 216.
import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { echo } from "../../../../test-support/scripts.ts";
import { finish, SCENARIOS } from "./scenarios.ts";
import { expect, test } from "./world.ts";

const VICTIMS = ["host", "engine", "page"];
const [faults, seed] = [Number(process.env.FAULTS ?? 16), Number(process.env.SEED ?? 1)];
const names = Object.keys(SCENARIOS);

function seeded(start) {
  let state = start;
  return () => {
    state = Number((BigInt(state) * 48271n + 11n) % 2147483647n);
    return (state % 10_000) / 10_000;
  };
}

for (const [index, name] of names.entries()) {
  const rounds = Math.ceil(faults / names.length);
  test(`kill -9 during ${name}, ${rounds} times, seed ${seed}`, async ({ world }) => {
    test.setTimeout(60_000 + rounds * 30_000);
    const random = seeded(seed * 7919 + index);
    await world.startHost();
    for (let round = 0; round < rounds; round++) {
      world.model.script = echo;
      const { session, withinMs, act, landed, undo, check, ...given } = await SCENARIOS[name](world, random);
      // The host is the one that every scenario depends on, so a short run kills it first.
      const victim = round % 3 === 0 ? "host" : VICTIMS[1 + (((round % 3) + index) % 2)];
      const delay = Math.round(random() * withinMs);
      await test.step(`${victim} after ${delay} ms`, async () => {
        const { earlierBytes = readFileSync(session.path, "utf8") } = given;
        const acting = act().catch(() => {});
        await pause(delay);
        const survivors = await world.kill(victim);
        await expect.poll(survivors, { intervals: [20] }).toEqual([]);
        if (victim === "engine" && name !== "approval") await acting;
        // Work that a dead page had asked for goes on.
        if (victim === "page" && landed) await expect.poll(landed).toBe(true);
        if (undo) await undo();
        else await finish(world, session);
        if (undo) await world.show(session.id);
        await world.expectWindowTrue(session);
        await check?.(victim);
        await world.expectNothingLost(session, earlierBytes);
      });
    }
  });
}
