import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import manifest from "../../apps/desktop/package.json" with { type: "json" };
import { openPage } from "./browser.ts";
import { createOutside, INSTALL_TIMEOUT_MS } from "./outside.ts";

const outside = await createOutside();
const command = async (args: string) =>
  (await outside.shell(`"${join(outside.project, "node_modules/.bin/pi-workbench")}" ${args}`)).stdout;

beforeAll(() => outside.install((folder) => `node scripts/pack-cli.mjs ${folder}`), INSTALL_TIMEOUT_MS);
afterAll(() => outside[Symbol.asyncDispose]());

test("the installed tarball gives its help, its version and pi's sessions", async () => {
  expect(await command("--help")).toContain("Usage: pi-workbench");
  expect(await command("--version")).toBe(`${manifest.version}\n`);
  expect(JSON.parse(await command("ls --json"))).toMatchObject([{ id: "s1", messageCount: 2 }]);
});

test("the installed tarball runs a prompt with an approved command", { timeout: 180_000 }, async () => {
  const bin = "node_modules/pi-workbench/bin/pi-workbench.mjs";
  const page = await openPage(await outside.serve(bin, "web", outside.project, "--port", "0", "--no-open"));
  await page.getByRole("textbox", { name: "Message" }).fill("Run `npm test`");
  await page.getByRole("button", { name: "Send", exact: true }).click();
  await page.getByRole("button", { name: "Allow once" }).click();
  await page
    .getByRole("article")
    .filter({ hasText: /Results:.*3 tests passed/s })
    .waitFor();
  await expect.poll(() => command("search Results")).toContain("3 tests passed");
});
