import * as z from "zod/mini";
import type { Running } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import type { ScheduledPrompt } from "../types/continuity.ts";
import { CRON_USAGE, parseSchedule, type Schedule } from "./schedule.ts";

const MAX_JOBS = 20;
/** Timers stand still while the machine sleeps, so the clock is read again at least this often. */
const RECHECK_MS = 30_000;

type Job = ScheduledPrompt & { next: Schedule["next"]; withdraw?: () => void };

export function start(frame: Frame): Running {
  const jobs = new Map<number, Job>();
  let lastId = 0;
  let timer: NodeJS.Timeout | undefined;

  function arm(): void {
    clearTimeout(timer);
    const list = [...jobs.values()].map(({ id, when, prompt, repeats, nextAt }) => ({
      id,
      when,
      prompt,
      repeats,
      nextAt,
    }));
    frame.publish("list", list.length > 0 ? list : null);
    frame.setWorking(list.length);
    if (list.length > 0)
      timer = setTimeout(fire, Math.min(RECHECK_MS, ...list.map(({ nextAt }) => nextAt - Date.now())));
  }
  function save(): void {
    frame.record([...jobs.values()].map(({ when, prompt }) => `/cron ${when} ${prompt}`));
    arm();
  }
  function fire(): void {
    const now = Date.now();
    const before = jobs.size;
    for (const job of [...jobs.values()].filter(({ nextAt }) => nextAt <= now)) {
      // However long the agent is busy, a repeating prompt waits for it only once.
      job.withdraw?.();
      job.withdraw = frame.wake(`The user scheduled this prompt (${job.when}): ${job.prompt}`);
      const nextAt = job.repeats ? job.next(now) : undefined;
      if (nextAt === undefined) jobs.delete(job.id);
      else job.nextAt = nextAt;
    }
    (jobs.size === before ? arm : save)();
  }
  function remove(id: number): void {
    const job = jobs.get(id);
    if (!job) throw new Error("There is no such scheduled prompt. /cron lists them.");
    job.withdraw?.();
    jobs.delete(id);
    save();
  }
  function add(text: string): void {
    const schedule = parseSchedule(text);
    const prompt = text.slice(schedule.when.length).trim();
    const nextAt = schedule.next(Date.now());
    if (!prompt) throw new Error(`The prompt is missing. ${CRON_USAGE}`);
    if (nextAt === undefined) throw new Error(`“${schedule.when}” never comes.`);
    if (jobs.size >= MAX_JOBS) throw new Error(`A session can have ${MAX_JOBS} scheduled prompts. Remove one first.`);
    jobs.set(++lastId, { ...schedule, id: lastId, prompt, nextAt });
    save();
  }
  function listing(): string {
    const lines = [...jobs.values()].map(
      ({ id, when, prompt, nextAt }) => `${id}. ${when}, next at ${new Date(nextAt).toLocaleString()}: ${prompt}`,
    );
    return lines.join("\n") || `Nothing is scheduled. ${CRON_USAGE}`;
  }

  // A file alone never sets the agent working.
  const lapsed = z.array(z.string()).safeParse(frame.recorded().at(-1)).data ?? [];
  if (lapsed.length > 0) {
    frame.notify(
      `These ended when the session closed. Enter one to schedule it again:\n${lapsed.join("\n")}`,
      "warning",
    );
    save();
  }

  return {
    commands: {
      cron(argument) {
        const [, id] = /^(?:remove|rm|cancel)\s+(\S+)$/.exec(argument) ?? [];
        const lists = argument === "" || argument === "list";
        if (id) remove(Number(id));
        else if (!lists) add(argument);
        if (lists || !frame.hosted) frame.notify(listing());
      },
    },
    actions: { remove: (input) => remove(Object(input).id) },
    stop: () => clearTimeout(timer),
  };
}
