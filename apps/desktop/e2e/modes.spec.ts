import { existsSync } from "node:fs";
import { heldReply } from "../../../test-support/scripts.ts";
import { assistant, turns, user } from "../../../test-support/sessions.ts";
import { expect, test } from "./fixtures.ts";

const bash = (command) => ({ name: "bash", arguments: { command } });

/** Runs each line of the prompt as a command of its own. */
const runLines = ({ prompt, toolResults }) =>
  toolResults.length > 0 ? { text: `Finished: ${toolResults.join(" ")}` } : { toolCalls: prompt.split("\n").map(bash) };

test("Plan changes nothing, Ask remembers and forgets grants, and Full never asks", async ({
  sandbox,
  model,
  start,
  page,
}) => {
  const made = (name) => existsSync(`${sandbox.project}/${name}`);
  const plan = { name: "plan_ready", arguments: { plan: "1. Make **two** files" } };
  model.script = ({ toolResults }) => ({ toolCalls: [toolResults.length > 0 ? plan : bash("touch early")] });
  const { send, log, button, choose, expectAccessible } = await start({ args: [sandbox.project] });
  const approval = page.getByRole("region", { name: "Approval needed" });
  const mode = page.getByRole("button", { name: /^Mode/ });

  await choose(mode, /^Plan/);
  await send("Think first");
  await expect(button("Execute plan")).toBeVisible();
  await expect(log).toContainText("Make two files");
  expect(made("early")).toBe(false);
  await expectAccessible();
  model.script = (request) => runLines({ ...request, prompt: "touch a\ntouch b" });
  await button("Execute plan").click();
  await expect(approval).toContainText("touch a");
  await button("Allow once").dblclick({ delay: 100 });
  await expect(approval).toContainText("touch b");
  await page.getByRole("textbox", { name: /^Reason/ }).fill("one is enough");
  await button("Deny").click();
  await expect(log).toContainText(/Finished:.*one is enough/);
  expect([made("a"), made("b")]).toEqual([true, false]);

  model.script = runLines;
  await expect(button("Stop")).toBeHidden();
  await send("mktemp kept.XXX");
  await choose(button("More ways to allow"), "Always allow in this project");
  await expect(log).toContainText("Finished: kept.");
  await expect(button("Stop")).toBeHidden();
  await send("mktemp kept.XXX");
  await expect(log.getByText("Finished: kept.")).toHaveCount(2);
  await expect(button("Stop")).toBeHidden();
  await send("mktemp kept.XXX; touch sneaky");
  await expect(approval).toContainText("touch sneaky");
  await expectAccessible();
  await button("Stop").click();
  await expect(approval).toBeHidden();
  await choose(button("More"), "Approval rules…");
  await expect(page.getByRole("dialog")).toContainText("mktemp");
  await expectAccessible();
  await button("Revoke").click();
  await expect(page.getByRole("dialog")).toContainText("None.");
  await page.keyboard.press("Escape");

  await choose(mode, /^Full/);
  await expect(mode).toHaveText("Full");
  await page.reload();
  await send("touch free");
  await expect.poll(() => made("free")).toBe(true);
  expect(made("sneaky")).toBe(false);
});

test("sessions in the background: Needs you, unread, and one notification each", async ({
  sandbox,
  model,
  start,
  page,
}) => {
  await page.addInitScript(() => {
    window.notified = [];
    window.Notification = class {
      static permission = "granted";
      constructor(title) {
        window.notified.push(title);
      }
    };
  });
  sandbox.session(turns(1));
  sandbox.session([user("Quiet reading"), assistant("Nothing new.")], { id: "quiet" });
  const [asking, ending] = [heldReply(), heldReply("Nearly")];
  let limited = false;
  model.script = ({ toolResults }) => {
    if (toolResults.length === 0) return { ...asking.script(), toolCalls: [bash("touch a")] };
    if (limited) return ending.script();
    limited = true;
    return { error: { status: 429, message: "Slow down" } };
  };
  const { send, log, button, sidebar, expectAccessible } = await start({ query: "&session=s1" });
  async function leave() {
    await sidebar.getByRole("button", { name: /Quiet reading/ }).click();
    await expect(log).toContainText("Nothing new.");
  }
  await send("go");
  await expect(log).toContainText("So far");
  await leave();
  asking.release();
  await expect(sidebar.getByRole("heading", { name: "Needs you" })).toBeVisible();
  await expect(page).toHaveTitle(/^\(1\)/);
  await expectAccessible();
  await page.keyboard.press("ControlOrMeta+j");
  await button("Allow once").click();
  await expect(log).toContainText("Nearly");
  await leave();
  ending.release();
  await sidebar.getByRole("img", { name: "Unread" }).click();
  await expect(log).toContainText("Nearly and the rest.");
  await expect(sidebar.getByRole("img", { name: "Unread" })).toBeHidden();
  expect(await page.evaluate(() => window.notified)).toEqual(["Needs you · project", "Finished · project"]);
});
