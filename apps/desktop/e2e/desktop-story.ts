import { readFileSync } from "node:fs";
import { calling } from "../../../test-support/scripts.ts";
import { controls, expect } from "./fixtures.ts";

/** The same steps for the stand-in and for the real Electron, in a window opened on the sandbox's project. */
export async function approveAWrite(page, sandbox, model) {
  const { send, button, log } = controls(page);
  model.script = calling("write", { path: "note.js", content: 'const from = "the desktop";\n' });
  await send("Write a note");
  await button("Deny").waitFor();
  await page.reload();
  await button("Allow once").click();
  await expect(log).toContainText("Successfully wrote");
  // Colour shows that the worker and its chunks load through the app's protocol.
  await expect(log.getByText("const", { exact: true })).toHaveAttribute("style", /keyword/);
  expect(readFileSync(`${sandbox.project}/note.js`, "utf8")).toContain("the desktop");
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(["undefined", "undefined"]);
}
