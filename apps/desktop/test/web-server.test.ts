import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { startWebServer } from "../src/web/server.ts";

test("a file of the page that an update has removed fails only its own request", async () => {
  const { project, write } = useSandbox();
  write("project/index.html", "the page");
  const removed = write("project/old.js", "old");
  const { url, close } = await startWebServer({}, project, 0);
  onTestFinished(close);
  rmSync(removed);
  await expect(fetch(`${url.origin}/old.js${url.search}`)).rejects.toThrow();
  expect(await (await fetch(url)).text()).toBe("the page");
});
