import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { obeying } from "./harness.ts";

export const isChild = ({ messages }) => /has delegated this task|side question/.test(messages[0].text);

/** Children obey too. A child's prompt that starts with "hold NAME" waits for `release(NAME)`; others are echoed. */
export function family() {
  const holds = new Map();
  const hold = (name) => holds.get(name) ?? holds.set(name, Promise.withResolvers()).get(name);
  async function script(request) {
    const { prompt } = request;
    if (!isChild(request) || prompt.startsWith("call {")) return obeying(request);
    if (prompt.startsWith("hold ")) await hold(prompt.split(/\s/)[1]).promise;
    return prompt === "fail" ? { error: { status: 400, message: "No such thing" } } : { text: [`Did: ${prompt}`] };
  }
  return { script, release: (name) => hold(name).resolve() };
}

/** Makes each token that the scripted model writes cost a dollar. */
export function makeCostly({ agentDir }) {
  const path = join(agentDir, "models.json");
  const config = JSON.parse(readFileSync(path, "utf8"));
  for (const model of config.providers.scripted.models)
    model.cost = { input: 0, output: 1e6, cacheRead: 0, cacheWrite: 0 };
  writeFileSync(path, JSON.stringify(config));
}
