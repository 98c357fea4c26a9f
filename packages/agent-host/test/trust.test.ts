import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startHost } from "./harness.ts";

async function projectWithExtension(options = {}) {
  const started = await startHost(options);
  const { sandbox } = started;
  const marker = `${sandbox.home}/loaded`;
  sandbox.write(
    "project/.pi/extensions/mark.js",
    `import { writeFileSync } from "node:fs"; export default () => writeFileSync(${JSON.stringify(marker)}, "");`,
  );
  const store = `${sandbox.agentDir}/trust.json`;
  return {
    ...started,
    loaded: () => existsSync(marker),
    saved: () => (existsSync(store) ? JSON.parse(readFileSync(store, "utf8")) : {}),
  };
}

test.each([
  ["once", true, undefined],
  ["always", true, "project"],
  ["parent", true, "home"],
  ["no", false, undefined],
])("answering %s: asked before anything loads, and only once per host", async (choice, loads, savedFolder) => {
  const { sandbox, newSession, loaded, saved } = await projectWithExtension();
  const session = await newSession();
  const run = session.run("hi");
  expect(await session.request()).toMatchObject({ kind: "trust", folder: sandbox.project, parentFolder: sandbox.home });
  expect(loaded()).toBe(false);
  await session.answer({ choice });
  await run;
  await (await newSession()).run("a second session does not ask");
  expect(loaded()).toBe(loads);
  expect(saved()).toEqual(savedFolder ? { [sandbox[savedFolder]]: true } : {});
});

const deciding = (trusted) => (pi) => pi.on("project_trust", () => ({ trusted }));

test.each([
  [
    "an override beats an extension",
    { engine: { projectTrust: false }, extensions: [deciding("yes")] },
    true,
    "always",
    false,
  ],
  ["an extension beats the store", { extensions: [deciding("undecided"), deciding("yes")] }, false, "never", true],
  ["the store beats the default", {}, false, "always", false],
  ["the default applies last", {}, null, "always", true],
])("%s", async (_name, options, stored, defaultProjectTrust, loads) => {
  const { sandbox, newSession, loaded } = await projectWithExtension(options);
  sandbox.write("agent/trust.json", { [sandbox.project]: stored });
  sandbox.write("agent/settings.json", { defaultProjectTrust });
  await (await newSession()).run("hi");
  expect(loaded()).toBe(loads);
});

test("Stop at the question hands the prompt back and decides nothing", async () => {
  const { newSession, loaded } = await projectWithExtension();
  const session = await newSession();
  const sent = session.prompt("hi").catch((error) => error);
  await session.request();
  await session.call("stop");
  expect(await sent).toMatchObject({ code: "cancelled" });
  expect(await session.idle()).toMatchObject({ requests: [], notices: [], path: null });
  session.prompt("hi").catch(() => {});
  expect(await session.request()).toMatchObject({ kind: "trust" });
  expect(loaded()).toBe(false);
});

test("preparing a new session neither asks about trust nor loads the project", async () => {
  const { host, sandbox, newSession, loaded } = await projectWithExtension();
  const session = await newSession();
  await session.call("prepare");
  expect(await session.idle()).toMatchObject({ hasEngine: false, requests: [] });
  expect(loaded()).toBe(false);

  host.trust.grant(sandbox.project);
  await session.call("prepare");
  expect(loaded()).toBe(true);
});
