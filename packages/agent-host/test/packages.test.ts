import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { follow, startHost } from "./harness.ts";
import { jsonAt, listen, ready, startJob } from "./setup-harness.ts";

const skill = (name) => `---\nname: ${name}\ndescription: About ${name}\n---\nDo it well.\n`;
const run = async (client, request) => (await startJob(client, request)).ended();

/** Serves a folder of the sandbox as a repository, by git's plain HTTP protocol. */
async function serveRepository(sandbox, folder) {
  const git = (...args) => execFileSync("git", args, { cwd: `${sandbox.home}/${folder}`, env: sandbox.env });
  git("init", "-qb", "main");
  git("add", ".");
  git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-qm", "First");
  const { url } = await listen(async ({ pathname }, request, response) => {
    const isListing = pathname.endsWith("/info/refs");
    const input = Buffer.concat(await request.toArray());
    const args = [
      "upload-pack",
      "--stateless-rpc",
      ...(isListing ? ["--advertise-refs"] : []),
      `${sandbox.home}/${folder}`,
    ];
    response.setHeader("content-type", `application/x-git-upload-pack-${isListing ? "advertisement" : "result"}`);
    if (isListing) response.write("001e# service=git-upload-pack\n0000");
    response.end(spawnSync("git", args, { input, env: sandbox.env }).stdout);
  });
  return `${url}/team/${folder}`;
}

test("a package is found in the user's registry, installed with progress, and removed", async () => {
  const { sandbox, client } = await startHost({ forked: true });
  const manifest = {
    name: "pi-notes",
    version: "1.2.0",
    description: "Notes",
    keywords: ["pi-package"],
    maintainers: [],
  };
  sandbox.write("package/package.json", manifest);
  sandbox.write("package/skills/notes/SKILL.md", skill("notes"));
  const tarball = execFileSync("tar", ["cz", "package"], { cwd: sandbox.home });
  const path = `${sandbox.agentDir}/settings.json`;
  const searches = [];
  const { url } = await listen(({ origin, pathname, searchParams }, _request, response) => {
    if (pathname === "/-/v1/search") {
      searches.push(searchParams.get("text"));
      return { objects: [{ package: manifest }, { package: { ...manifest, name: "notes", keywords: ["notes"] } }] };
    }
    if (pathname === "/pi-notes") {
      const versions = { "1.2.0": { ...manifest, dist: { tarball: `${origin}/notes.tgz` } } };
      return { name: "pi-notes", "dist-tags": { latest: "1.2.0" }, versions };
    }
    if (pathname !== "/notes.tgz") return void response.writeHead(404).end("{}");
    // A terminal's pi adds a package of its own during the download.
    sandbox.write("agent/settings.json", { packages: ["./theirs"] });
    response.end(tarball);
  });
  sandbox.write(".npmrc", `registry=${url}\naudit=false\nupdate-notifier=false`);
  expect(await client.call("packages.search", { query: "notes" })).toEqual([
    { name: "pi-notes", version: "1.2.0", description: "Notes" },
  ]);
  expect(searches).toEqual(["keywords:pi-package notes"]);

  const installed = await run(client, { kind: "install", subject: "pi-notes" });
  expect(installed).toMatchObject({ status: "done", notes: [{ text: "Installing npm:pi-notes..." }] });
  expect(jsonAt(path).packages).toEqual(["./theirs", "npm:pi-notes"]);
  const { packages, resources } = await ready(client, "resources");
  expect(packages).toMatchObject([{ installed: false }, { version: "1.2.0", updatable: true }]);
  expect(resources).toContainEqual(expect.objectContaining({ name: "notes", source: "npm:pi-notes" }));
  expect((await run(client, { kind: "update", subject: "npm:pi-notes" })).error).toMatch(/PI_OFFLINE/);
  expect((await run(client, { kind: "update", subject: "npm:pi-notes@1.2.0" })).error).toMatch(/is pinned/);
  await run(client, { kind: "remove", subject: "npm:pi-notes" });
  expect(jsonAt(path).packages).toEqual(["./theirs"]);
}, 90_000);

test("packages come from git and from a folder, their parts switch off, and a live session follows a reload", async () => {
  const { sandbox, client, newSession } = await startHost();
  sandbox.write("kit/prompts/review.md", "Review it.");
  sandbox.write("my 工具/extensions/broken.js", "throw new Error('No good');");
  const session = await newSession();
  await session.run("hi");
  for (const subject of [await serveRepository(sandbox, "kit"), `${sandbox.home}/my 工具`])
    expect(await run(client, { kind: "install", subject })).toMatchObject({ status: "done" });
  expect((await run(client, { kind: "install", subject: `${sandbox.home}/none` })).error).toMatch(/does not exist/);
  expect((await ready(client, "resources.problems")).diagnostics[0].message).toMatch(/broken\.js.*No good/);

  const hasReview = async () => {
    expect(await client.call("sessions.reload", {})).toEqual({ reloaded: 1, stillWorking: 0 });
    return (await session.call("commands")).some(({ name }) => name === "review");
  };
  expect(await hasReview()).toBe(true);
  const { resources, packages } = await ready(client, "resources");
  for (const { kind, path } of resources.filter(({ name }) => ["review", "builtin:mcp"].includes(name)))
    await client.call("resources.enable", { kind, path, enabled: false });
  expect(await hasReview()).toBe(false);
  expect((await ready(client, "resources")).resources.filter(({ enabled }) => !enabled)).toHaveLength(2);
  for (const { source } of packages) await run(client, { kind: "remove", subject: source });
  expect(jsonAt(`${sandbox.agentDir}/settings.json`).packages).toEqual([]);
  expect(existsSync(`${sandbox.home}/my 工具/extensions`)).toBe(true);
});

test("a skill is shown first, installed as it was shown, and kept aside when removed", async () => {
  const { sandbox, client } = await startHost();
  const original = sandbox.write("skills/pdf/SKILL.md", skill("pdf"));
  sandbox.write("skills/pdf/scripts/run.sh", "true");
  sandbox.write("skills/other/SKILL.md", skill("other"));
  symlinkSync(sandbox.write("private", "mine"), `${sandbox.home}/skills/pdf/link`);
  const url = await serveRepository(sandbox, "skills");
  expect(await client.call("skills.preview", { source: url })).toHaveLength(2);
  expect(await client.call("skills.preview", { source: `${url}/tree/main/other` })).toMatchObject([{ name: "other" }]);
  await expect(client.call("skills.preview", { source: sandbox.project })).rejects.toThrow(/has no SKILL\.md/);

  const [preview] = await client.call("skills.preview", { source: original });
  expect(preview).toMatchObject({ text: skill("pdf"), files: ["SKILL.md", "scripts/run.sh"] });
  sandbox.write("skills/pdf/SKILL.md", "changed since");
  const shown = follow(client, "resources");
  await client.call("skills.install", { id: preview.id });
  const { path } = await shown.until(({ resources }) => resources?.find(({ removable }) => removable));
  expect(readFileSync(path, "utf8")).toBe(skill("pdf"));
  const { keptAt } = await client.call("skills.remove", { path });
  expect([existsSync(path), existsSync(`${keptAt}/scripts/run.sh`)]).toEqual([false, true]);
});
