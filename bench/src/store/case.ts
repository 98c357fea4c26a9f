// Runs one case in this new process, and prints its time, its peak memory and how many things it found.
// Importing either library is not timed.
import type { SessionStore } from "@pi-workbench/session-store";

type Run = (argument: string) => Promise<{ length: number }>;

async function sdkCases(): Promise<Record<string, Run>> {
  const { SessionManager } = await import("@earendil-works/pi-coding-agent");
  return {
    list: () => SessionManager.listAll(),
    tail: async (path) => SessionManager.open(path).getBranch().slice(-50),
    search: async (text) =>
      (await SessionManager.listAll()).filter(({ allMessagesText }) => allMessagesText.toLowerCase().includes(text)),
  };
}

async function ourCases(): Promise<Record<string, Run>> {
  const { openSession, openSessionStore } = await import("@pi-workbench/session-store");
  const withStore =
    (use: (store: SessionStore, argument: string) => Promise<{ length: number }>): Run =>
    async (argument) =>
      use(await openSessionStore(), argument);
  return {
    list: withStore((store) => store.list()),
    newest: withStore((store) => store.list({ limit: 50 })),
    search: withStore((store, text) => store.search(text)),
    usage: withStore(async (store) => (await store.usage()).byDay),
    tail: async (path) => (await openSession(path)).tail(50),
    tree: async (path) => (await (await openSession(path)).tree()).nodes,
    // As the app has it: the store is open and watching.
    async typed(text) {
      const store = await openSessionStore();
      await store.watch(() => {});
      await store.search("warm");
      started = performance.now();
      return store.search(text);
    },
  };
}

const [library, name = "", argument = ""] = process.argv.slice(2);
const run = (library === "sdk" ? await sdkCases() : await ourCases())[name] as Run;
let started = performance.now();
const { length } = await run(argument);
console.log(
  JSON.stringify({ ms: performance.now() - started, megabytes: process.resourceUsage().maxRSS / 1024, length }),
);
process.exit();
