import { readFileSync } from "node:fs";
import { samples } from "../../../test-support/samples.ts";
import { calling, echo, heldReply } from "../../../test-support/scripts.ts";
import { toolCall, toolResult, turns } from "../../../test-support/sessions.ts";
import { expect, test } from "./fixtures.ts";

test("sessions run side by side, each with its own draft, and Stop ends only one", async ({
  sandbox,
  model,
  start,
}) => {
  const held = heldReply();
  model.script = held.script;
  const { send, log, button, sidebar, composer } = await start({ args: [sandbox.project] });
  await send("first job");
  await expect(log).toContainText("So far");
  await composer.fill("draft for the first");
  await button("New session").click();
  await expect(composer).toHaveValue("");
  await send("second job");
  await expect(log).toContainText(/second job.*So far/);
  await expect(sidebar.getByRole("img", { name: "Running" })).toHaveCount(2);
  await button("Stop").click();
  await expect(log).toContainText(/So far.*Stopped/);

  held.release();
  await sidebar.getByRole("button", { name: /first job/ }).click();
  await expect(log).toContainText("So far and the rest.");
  await expect(composer).toHaveValue("draft for the first");
});

test("a reload keeps an approval answerable and sends a waiting message once", async ({
  sandbox,
  model,
  start,
  page,
}) => {
  model.script = calling("bash", { command: "echo ran" });
  const { send, log, button, composer } = await start({ args: [sandbox.project] });
  await send("go");
  await expect(button("Deny")).toBeVisible();
  await send("and then this");
  await expect(log).toContainText("and then this");
  await page.reload();
  model.script = echo;
  await button("Allow once").click();
  await expect(log).toContainText("You said: and then this");
  await expect(button("Stop")).toBeHidden();
  await expect(log.getByText("and then this", { exact: true })).toHaveCount(1);
  await expect(composer).toHaveValue("");
});

test("the pickers choose the model and thinking level", async ({ sandbox, model, start, page }) => {
  const config = JSON.parse(readFileSync(`${sandbox.agentDir}/models.json`, "utf8"));
  config.providers.scripted.models.push({ id: "second", name: "Second model", reasoning: true });
  sandbox.write("agent/models.json", config);
  model.script = (request) => ({ text: `${request.model} at ${request.reasoningEffort}` });
  const { send, log } = await start({ args: [sandbox.project] });
  await page.getByRole("combobox", { name: "Model" }).click();
  await page.getByPlaceholder("Search models").fill("seco");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: /^Thinking level/ }).click();
  await page.getByRole("menuitemradio", { name: "High" }).click();
  await send("who?");
  await expect(log).toContainText("second at high");
});

test("a long session opens at its end, draws few rows, and scrolls back to its first turn", async ({
  sandbox,
  model: _,
  start,
}) => {
  const output = `${"line\n".repeat(3000)}the very end`;
  sandbox.session([...turns(200), toolCall("c", "bash", { command: "build" }), toolResult("c", "bash", output)]);
  const { log, button } = await start({ query: "&session=s1" });
  await expect(log.getByText("answer 200")).toBeInViewport();
  await log.getByRole("button", { name: /Run build/ }).click();
  await expect(log).toContainText("the very end");
  await expect(async () => {
    await log.evaluate((element) => element.scrollTo(0, 0));
    await expect(log.getByText("question 1", { exact: true })).toBeInViewport({ timeout: 200 });
  }).toPass({ intervals: [0] });
  expect(await log.locator("[data-index]").count()).toBeLessThan(40);
  await button("Jump to latest").click();
  await expect(log.getByText("the very end")).toBeInViewport();
});

test("the transcript follows a stream only while it is at the bottom", async ({ sandbox, model, start, page }) => {
  const paragraphs = (name) => Array.from({ length: 40 }, (_, i) => `${name} ${i + 1}\n\n`).join("");
  const held = heldReply(paragraphs("early"), paragraphs("late"));
  model.script = held.script;
  const { send, log, button } = await start({ args: [sandbox.project] });
  await send("go");
  await expect(log.getByText("early 40")).toBeInViewport();
  await log.hover();
  await page.mouse.wheel(0, -400);
  await expect(log.getByText("early 40")).not.toBeInViewport();
  const reading = log.getByText("early 20");
  await reading.hover();
  const before = await reading.boundingBox();
  held.release();
  await expect(button("Stop")).toBeHidden();
  await expect(log.getByText("late 40")).toBeAttached();
  expect(await reading.boundingBox()).toEqual(before);
});

test("on a narrow window the sidebar is a drawer", async ({ sandbox, model: _, start, page }) => {
  sandbox.session(turns(1));
  await page.setViewportSize({ width: 390, height: 700 });
  const { sidebar, button, log } = await start();
  await expect(sidebar).toBeHidden();
  await button("Show sessions").click();
  await sidebar.getByRole("button", { name: /question 1/ }).click();
  await expect(log).toContainText("answer 1");
  await expect(sidebar).toBeHidden();
});

if (samples.length > 0) {
  test("published sessions of every format version display", async ({ sandbox, model: _, start, page }) => {
    const paths = samples.map(({ name, path }) => sandbox.write(`agent/sessions/p/${name}`, readFileSync(path)));
    const { log } = await start();
    for (const path of paths) {
      await page.goto(new URL(`?${new URLSearchParams({ session: path })}`, page.url()).href);
      await expect(log.locator("[data-index]").first()).toBeAttached();
      await expect(log).not.toContainText("could not be shown");
    }
  });
}
