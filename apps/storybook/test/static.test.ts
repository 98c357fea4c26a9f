import { exec } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { openPage } from "../../../examples/test/browser.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";

test("the static build has its pages, props tables and language switch", { timeout: 400_000 }, async () => {
  const outDir = useSandbox().project;
  // Storybook leaves the props out when it sees vitest's variables.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV)/.test(name)));
  await promisify(exec)(`node --run static -- -o "${outDir}"`, { cwd: join(import.meta.dirname, ".."), env });
  const server = await preview({ configFile: false, build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());

  const [url] = server.resolvedUrls.local;
  const page = await openPage(url);
  const docs = page.frameLocator("#storybook-preview-iframe");
  await docs.getByRole("button", { name: "Allow once" }).waitFor();
  await page.getByRole("button", { name: /Language/ }).click();
  await page.getByText("简体中文").click();
  await docs.getByRole("button", { name: "拒绝" }).waitFor();

  await page.goto(`${url}?path=/docs/theming--docs`);
  await docs.getByRole("cell", { name: "--pw-on-accent" }).waitFor();

  await page.goto(`${url}?path=/docs/composer-composer--docs`);
  expect(await docs.getByRole("row", { name: /^running/ }).innerText()).toMatch(/Shows Stop.*boolean/s);
  await docs.getByRole("row", { name: /^onQueue.*Alt\+Enter/ }).waitFor();
  await docs.getByText('import { Composer } from "@pi-workbench/ui-kit"').waitFor();
});
