import { execFileSync } from "node:child_process";
import { privateTmux, unbrokenBranch } from "../../../test-support/tmux.ts";
import { bin, expect, test } from "./fixtures.ts";

test("a terminal's pi is guessed, then steered through the extension, taken over and sent back", async ({
  sandbox,
  model: _model,
  start,
  page,
}) => {
  test.slow();
  const tmux = privateTmux(sandbox);
  try {
    sandbox.write("agent/settings.json", { defaultProvider: "scripted", defaultModel: "scripted" });
    sandbox.write(
      "agent/extensions/ask.js",
      'module.exports = (pi) => pi.registerCommand("deploy", { handler: (_, ctx) => ctx.ui.confirm("Deploy?", "") });',
    );
    const patient = expect.configure({ timeout: 30_000 });
    const pane = tmux.pi("work", "from the terminal");
    const { sidebar, log, composer, button, send, expectAccessible } = await start();
    const mark = (name) => sidebar.getByRole("img", { name, exact: true }).first();
    await mark("In a detached pane (a guess)").click();
    await patient(log).toContainText("You said: from the terminal");
    await send("not on a guess");
    await expect(page.getByRole("alert").filter({ hasText: "probably" })).toBeVisible();
    await expect(composer).toHaveValue("not on a guess");
    await button("Dismiss").click();

    await button("Install the terminal extension").click();
    await expect(page.getByText("Type /reload")).toBeVisible();
    await button("Dismiss").click();
    pane.enter("/reload");
    await patient(page.getByText("Approval modes don't apply")).toBeVisible();
    await patient.poll(pane.screen).toContain("Reloaded");
    await send("from the window");
    await patient(log).toContainText("You said: from the window");
    const live = () => JSON.parse(execFileSync(process.execPath, [bin, "ps", "--json"], { env: sandbox.env }))[0];
    await patient.poll(live).toMatchObject({
      pid: pane.pid,
      cwd: sandbox.project,
      location: "pane-detached",
      activity: "finished",
    });
    const { sessionPath } = live();

    pane.enter("/deploy");
    await expect(mark("Needs you")).toBeVisible();
    await expect(sidebar.getByRole("heading", { name: "Needs you" })).toBeVisible();
    await expectAccessible();
    await button("Attach").click();
    await expect(page.getByRole("dialog")).toContainText(`attach-session -t ${pane.id}`);
    await page.keyboard.press("Escape");
    await button("Continue here").click();
    await expect(page.getByText("Waiting for that pi")).toBeVisible();
    pane.press("Escape");
    await patient(mark("In a detached pane")).toBeHidden();
    await send("here now");
    await patient(log).toContainText("You said: here now");
    await expect(button("Stop")).toBeHidden();

    await page.keyboard.press("ControlOrMeta+k");
    await page.getByRole("dialog").getByRole("combobox").fill("Open in tmux");
    await page.keyboard.press("Enter");
    await patient(mark("In a detached pane")).toBeVisible();
    await button("Close…").click();
    await button("Close it").click();
    await patient(button("Close…")).toBeHidden();
    expect(unbrokenBranch(sessionPath)).toHaveLength(6);
  } finally {
    tmux.stop();
  }
});
