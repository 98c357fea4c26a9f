import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { build, preview } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createRepository } from "../../test-support/repository.ts";
import { openPage } from "./browser.ts";
import { createOutside, INSTALL_TIMEOUT_MS, root } from "./outside.ts";
import { packages } from "./packages.ts";

const outside = await createOutside();
const { project, node } = outside;
const readmeExamples = packages.flatMap(({ examples }) => examples);
const examplesIn = (wanted: string) => readmeExamples.filter(({ language }) => language === wanted);

beforeAll(async () => {
  await outside.install(
    (folder) => `pnpm --filter "./packages/*" pack --pack-destination ${folder}`,
    ...["react", "react-dom", "vite", "ws", "@types/node@24", "@types/react", "@types/react-dom", "@types/ws"],
  );
  for (const name of ["usage-report.ts", "headless-agent.ts", "chat", "tsconfig.json"])
    cpSync(join(root, "examples", name), join(project, name), { recursive: true });
  for (const { file, code } of readmeExamples) outside.write(`project/${file}`, code);
}, INSTALL_TIMEOUT_MS);
afterAll(() => outside[Symbol.asyncDispose]());

describe("the packages", () => {
  test.for(packages)("$folder comes with its licence and README", ({ name, readme }) => {
    const read = (file: string) => readFileSync(join(project, "node_modules", name, file), "utf8");
    expect(read("LICENSE")).toBe(readFileSync(join(root, "LICENSE"), "utf8"));
    expect(read("README.md")).toBe(readme);
  });

  test("every entry loads in plain Node, and its README names all that it exports", async () => {
    const program = `const names = {};
      for (const entry of process.argv.slice(1)) names[entry] = Object.keys(await import(entry));
      console.log(JSON.stringify(names));`;
    const exported = JSON.parse((await node(["-e", program, ...packages.flatMap(({ entries }) => entries)])).stdout);
    const namesOf = ({ entries }) => entries.flatMap((entry) => exported[entry]).filter((name) => name !== "default");
    const undocumented = packages.flatMap((library) => {
      const words = new Set(library.readme.match(/```.*?```|`.+?`/gs).flatMap((code) => code.match(/\w+/g)));
      return namesOf(library).flatMap((name) => (words.has(name) ? [] : `${library.folder}: ${name}`));
    });
    expect(undocumented).toEqual([]);
    const kit = namesOf(packages.find(({ folder }) => folder === "ui-kit"));
    expect(kit).toEqual([...new Set(kit)]);
  });

  test("the examples, and those of the READMEs, compile against the installed types", async () => {
    expect(readmeExamples.filter(({ language }) => !/^(tsx?|css)$/.test(language))).toEqual([]);
    expect((await outside.shell(`"${join(root, "node_modules/.bin/tsc")}"`)).stdout).toBe("");
  });
});

describe("the examples", () => {
  test("the usage report adds up pi's sessions", async () => {
    const { stdout } = await node(["usage-report.ts"]);
    expect(stdout).toMatch(/By model\n +\$1\.25 +1,500 tokens .*large/);
  });

  test("the headless agent runs what its callback approves, and nothing else", async () => {
    const { stdout, stderr } = await node(["headless-agent.ts", "Run `npm test` and `touch denied.txt`"]);
    expect(stderr).toMatch(/Allowed: .*npm test.*\nDenied: .*touch/);
    expect(stdout).toContain("3 tests passed");
    expect(existsSync(join(project, "denied.txt"))).toBe(false);
  });

  test("the chat page, of under 60 lines, takes a prompt and an approval", { timeout: 180_000 }, async () => {
    expect(readFileSync(join(project, "chat/page.tsx"), "utf8").split("\n").length).toBeLessThan(60);
    const page = await openPage(await outside.serve("chat/server.ts"));
    await page.getByRole("textbox", { name: "Message" }).fill("Run `npm test`");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Allow once" }).click();
    const reply = page.getByRole("log").getByRole("article").filter({ hasText: "Results:" });
    await reply.getByText("3 tests passed", { exact: true }).waitFor();
    const withoutToken = () =>
      new Promise((done) => {
        const socket = new WebSocket(`ws://${location.host}/host`);
        socket.onopen = socket.onerror = ({ type }) => done(type);
      });
    expect(await page.evaluate(withoutToken)).toBe("error");
  });
});

describe("the READMEs", () => {
  test.for(examplesIn("ts"))("$file runs in a repository, and prints its result", async ({ file }) => {
    const repository = createRepository(join(outside.home, file, "repo"), { "README.md": "A project\n" });
    const { stdout } = await node([join(project, file)], { cwd: repository.root });
    expect(stdout).toMatch(/\S/);
    expect(stdout).not.toContain("undefined");
  });
});

describe("ui-kit", () => {
  test("its README's components draw, highlight code and take a theme", { timeout: 180_000 }, async () => {
    const components = examplesIn("tsx");
    const page = `${[...examplesIn("css")].map(({ file }) => `import "./${file}";`).join("")}
      ${components.map(({ file }, index) => `import Example${index} from "./${file}";`).join("")}
      import { createRoot } from "react-dom/client";
      createRoot(document.querySelector("main")).render(<>
        ${components.map((_, index) => `<div className="example"><Example${index} /></div>`).join("")}
      </>);`;
    outside.write("project/page.jsx", page);
    outside.write("project/index.html", '<!doctype html><main></main><script type="module" src="/page.jsx"></script>');
    await build({
      root: project,
      configFile: false,
      logLevel: "error",
      worker: { format: "es" },
      build: { minify: false, target: "chrome123" },
    });
    const server = await preview({ root: project, configFile: false, preview: { host: "127.0.0.1", port: 0 } });
    onTestFinished(() => server.close());

    const shown = await openPage(server.resolvedUrls.local[0]);
    await shown.locator("span[style*=keyword]").first().waitFor();
    expect(await shown.locator(".example:has([class^=pw-])").count()).toBe(components.length);
    await shown.getByRole("textbox", { name: "Message" }).fill("Hello");
    const send = shown.getByRole("button", { name: "Send" });
    await shown.mouse.move(0, 0);
    const accent = () => send.evaluate((button) => getComputedStyle(button).backgroundColor);
    await expect.poll(accent).toBe("rgb(15, 118, 110)");
    await shown.evaluate(() => document.documentElement.setAttribute("data-theme", "dark"));
    await expect.poll(accent).toBe("rgb(94, 234, 212)");
  });

  test("its README names every variable of the theme", () => {
    const styles = readFileSync(join(project, "node_modules/@pi-workbench/ui-kit/dist/styles.css"), "utf8");
    const variables = styles.match(/:root \{.*?\}/gs).flatMap((rule) => rule.match(/--pw-[\w-]+(?=:)/g) ?? []);
    const { readme } = packages.find(({ folder }) => folder === "ui-kit");
    expect(variables).toContain("--pw-accent");
    expect(variables.filter((name) => !readme.includes(`\`${name}\``))).toEqual([]);
  });

  // esbuild, because it assumes less than Vite does about which calls are free of side effects.
  async function weigh(name: string) {
    const stdin = { contents: `export { ${name} } from "@pi-workbench/ui-kit";`, resolveDir: project };
    const options = { bundle: true, minify: true, metafile: true, write: false, external: ["react", "react-dom"] };
    const { metafile } = await esbuild.build({ ...options, stdin, format: "esm" });
    const [{ bytes, inputs }] = Object.values(metafile.outputs);
    const from = Object.keys(inputs).flatMap((id) => id.match(/.*node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? []);
    return { bytes, from: [...new Set(from)] };
  }

  test("one button brings no other package, and a transcript brings no highlighter", async () => {
    const button = await weigh("Button");
    expect(button.from).toEqual(["@pi-workbench/ui-kit"]);
    expect(button.bytes).toBeLessThan(1000);
    const { from } = await weigh("Transcript");
    expect(from).toContain("marked");
    expect(from.join()).not.toContain("shiki");
  });

  test("it renders on a server, without a DOM", async () => {
    const program = `import { createElement as h } from "react";
      import { renderToString } from "react-dom/server";
      import { ApprovalCard, Composer, DiffView, Markdown, Transcript } from "@pi-workbench/ui-kit";
      console.log(typeof document, renderToString([
        h(Markdown, { key: 1, text: "**Fish &amp; chips**" }),
        h(DiffView, { key: 2, diff: "@@ -1 +1 @@\\n-old\\n+new\\n" }),
        h(ApprovalCard, { key: 3, toolName: "bash", builtin: true, input: { command: "ls" } }),
        h(Transcript, { key: 4, entries: [] }),
        h(Composer, { key: 5, value: "A draft" }),
      ]));`;
    const { stdout, stderr } = await node(["-e", program]);
    expect(stdout).toMatch(/^undefined .*<strong>Fish &amp; chips.*new.*Allow once.*role="log".*A draft/s);
    expect(stderr).toBe("");
  });
});
