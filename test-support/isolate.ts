// Runs before every Node test file, so that nothing can reach the developer's own pi folder or keys.
import { afterAll } from "vitest";
import { createSandbox } from "./sandbox.ts";

const sandbox = createSandbox();
for (const name of Object.keys(process.env)) if (!/^(VITEST|NODE)/.test(name)) delete process.env[name];
Object.assign(process.env, sandbox.env);
afterAll(() => sandbox.remove());

// pi knows hundreds of hosted models, and a loose model pattern in a test could select one.
const { fetch } = globalThis;
globalThis.fetch = (input, init) => {
  const { hostname } = new URL(input instanceof Request ? input.url : input);
  return hostname === "127.0.0.1" ? fetch(input, init) : Promise.reject(new Error(`Tests may not reach ${hostname}.`));
};
