import { heldReply } from "../../../test-support/scripts.ts";
import { turns } from "../../../test-support/sessions.ts";
import { expect, test } from "./fixtures.ts";

test("an unknown session id is an error, never another session", async ({ sandbox, model: _, start, page }) => {
  sandbox.session(turns(1));
  const { log } = await start({ args: [sandbox.project], query: `&session=${crypto.randomUUID()}` });
  await expect(page.getByRole("alert")).toContainText("There is no session");
  await expect(log).toBeHidden();
});

test("a missing folder leaves the history readable and the prompt in the composer", async ({
  sandbox,
  model: _,
  start,
  page,
}) => {
  sandbox.session(turns(1), { cwd: `${sandbox.home}/moved` });
  const { log, send, composer } = await start({ query: "&session=s1" });
  await expect(log).toContainText("answer 1");
  await send("my prompt");
  await expect(page.getByRole("alert")).toHaveText(`There is no folder at ${sandbox.home}/moved.`);
  await expect(composer).toHaveValue("my prompt");
});

for (const [name, reply, message] of [
  ["a rate limit", { error: { status: 429, message: "Slow down" } }, /rate limit was reached.*429.*Slow down/],
  ["a dropped stream", { text: "Half a rep", drop: true }, /Half a rep.*connection dropped/],
]) {
  test(`${name} is named, under the prompt`, async ({ sandbox, model, start }) => {
    model.script = () => reply;
    const { log, send, button } = await start({ args: [sandbox.project] });
    await send("my prompt");
    await expect(log).toContainText(message);
    await expect(button("Stop")).toBeHidden();
    await expect(log.getByText("my prompt")).toHaveCount(1);
  });
}

test("when the host dies the window says so, and every typed word is there after a restart", async ({
  sandbox,
  model,
  start,
  page,
}) => {
  model.script = heldReply().script;
  const { log, send, composer, quit, url } = await start({ args: [sandbox.project] });
  await send("saved");
  await expect(log).toContainText("So far");
  await send("undelivered");
  await expect(log).toContainText("undelivered");
  await composer.fill("a draft");
  await quit("SIGKILL");
  await expect(page.getByRole("status")).toContainText("Lost the connection");
  await start({ port: url.port, query: new URL(page.url()).search.replace("?", "&") });
  await expect(log).toContainText(/saved.*So far/);
  await expect(composer).toHaveValue("undelivered\n\na draft");
});

test("a new session's draft outlives its host", async ({ sandbox, model: _, start, page }) => {
  const { composer, quit, url, log } = await start({ args: [sandbox.project] });
  await composer.fill("not sent yet");
  await quit();
  await start({ port: url.port, query: new URL(page.url()).search.replace("?", "&") });
  await expect(composer).toHaveValue("not sent yet");
  await composer.press("Enter");
  await expect(log).toContainText("You said: not sent yet");
});

test("markup from a model stays text and loads nothing", async ({ sandbox, model, start, page }) => {
  const text = `<b>bold</b> <img src=x onerror="document.title='ran'"> [link](javascript:alert(1)) ![pixel](${model.url}/pixel.png)`;
  model.script = () => ({ text });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const { log, send } = await start({ args: [sandbox.project] });
  await send("<i>mine</i>");
  await expect(log).toContainText(/<i>mine<\/i>.*<b>bold<\/b> <img src=x.*pixel/);
  await expect(log.locator("b, i, img, a[href^='javascript']")).toHaveCount(0);
  expect(requests.filter((url) => url.includes("pixel"))).toEqual([]);
});
