import { fileURLToPath } from "node:url";
import { startHost } from "../../agent-host/test/harness.ts";

export * from "../../agent-host/test/harness.ts";

const SOURCE = fileURLToPath(new URL("../src/index.ts", import.meta.url));
const BUILT = new URL("../dist/index.js", import.meta.url).href;

/** A script in which a prompt of the form `use(name, input)` makes that call, and the reply is its result. */
export const use = (name, input = {}) => `call ${JSON.stringify({ name, arguments: input })}`;
export const obeying = ({ prompt, toolResults }) => {
  if (toolResults.length > 0) return { text: [toolResults.at(-1)] };
  return prompt.startsWith("call {") ? { toolCalls: [JSON.parse(prompt.slice(5))] } : { text: ["Noted."] };
};

/** A session with the helpers of agent-host's harness, and those for capabilities. */
export function capable(session) {
  const act = (channel, action, input?) => session.call("act", { channel, action, input });
  const entries = () => session.view.state.entries.map(({ entry }) => entry);
  return {
    ...session,
    act,
    state: (channel) => session.view.state.published[channel] ?? {},
    /** Resolves to the first truthy result of `test` on a channel's state. */
    until: (channel, test) => session.view.until(({ published }) => test(published[channel] ?? {})),
    /** With the `obeying` script: calls a tool, and resolves to its result. */
    async tool(name, input = {}) {
      const before = entries().length;
      await session.prompt(use(name, input));
      const { message } = await session.view.until(() =>
        entries()
          .slice(before)
          .find(({ message }) => message?.role === "toolResult"),
      );
      await session.idle();
      return { text: message.content[0].text, isError: message.isError, details: message.details };
    },
    /** What a capability has told the agent with `wake`. */
    news: (id) =>
      entries()
        .filter(({ type, customType }) => type === "custom_message" && customType === `workbench-${id}`)
        .map(({ content }) => content),
  };
}

/** A real host and SDK with this package, and one session. A `forked` engine runs the build, any other the source. */
export async function startCapable({
  script = obeying,
  groups = [],
  mode = "full",
  settings,
  prepare,
  engine,
  ...options
} = {}) {
  const requests = [];
  const started = await startHost({
    script: (request) => script(requests[requests.push(request) - 1]),
    engine: { bundled: { capabilities: options.forked ? BUILT : SOURCE }, ...engine },
    ...options,
  });
  if (settings) started.sandbox.write("agent/workbench/capabilities.json", settings);
  await prepare?.(started.sandbox);
  const session = capable(await started.newSession());
  await session.view.until(Boolean);
  await session.call("setMode", { mode });
  for (const group of groups) await session.act("groups", "choose", { group, on: true });
  return { ...started, session, requests };
}
