import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { heldReply } from "../../../test-support/scripts.ts";
import { assistant, sessionText, turns, user } from "../../../test-support/sessions.ts";
import { startRemote } from "../../../test-support/sshd.ts";
import { privateTmux } from "../../../test-support/tmux.ts";
import { test as base, expect } from "./fixtures.ts";

const patient = expect.configure({ timeout: 30_000 });

const test = base.extend({
  async remote({ sandbox, model }, use) {
    const started = [];
    await use(async (options) => {
      const remote = await startRemote(sandbox, options);
      started.push(remote);
      await model.install(remote.agentDir);
      const session = (drafts, id = "s1") =>
        remote.write(`agent/sessions/p/${id}.jsonl`, sessionText(drafts, { id, cwd: remote.project }));
      return { ...remote, session };
    });
    await Promise.all(started.map((remote) => remote.close()));
  },
});

const listMachines = (sandbox, routes) =>
  sandbox.write("agent/workbench/machines.json", {
    version: 1,
    machines: Object.entries(routes).map(([id, route]) => ({ id, name: id, route })),
  });

test("a run on another machine outlives the link, mid-reply and mid-approval, and stays readable offline", async ({
  sandbox,
  model,
  remote,
  start,
  page,
}) => {
  test.slow();
  const box = await remote();
  const path = box.session([...turns(100), user("a pelican over there"), assistant("far")]);
  const localPath = sandbox.session([user("a pelican right here"), assistant("near")]);
  const localBytes = readFileSync(localPath, "utf8");
  listMachines(sandbox, { dead: { command: "exec sleep 600" }, box: { ssh: "box" } });
  const held = heldReply("First half,", " second half.");
  const write = { name: "write", arguments: { path: "made.txt", content: "made there\n" } };
  model.script = ({ toolResults }) =>
    toolResults.length > 0 ? { text: "Written." } : { ...held.script(), toolCalls: [write] };

  const { sidebar, log, send, button, composer, command, expectAccessible } = await start();
  await patient(sidebar.getByRole("button", { name: /^box\s*Online/ })).toBeVisible();
  await expect(sidebar.getByRole("button", { name: /^dead\s*Connecting/ })).toBeVisible();
  await button("Search").click();
  await page.getByRole("searchbox").fill("pelican");
  await expect(page.getByRole("listbox").getByRole("option")).toHaveCount(2);
  await page.getByRole("option", { name: /box · project/ }).click();
  await expect(log).toContainText("far");
  await expect(page).toHaveURL(/session=%40box%2Fs1/);

  await send("write it");
  await patient(log).toContainText("First half,");
  box.goDown();
  const banner = page.getByRole("status").filter({ hasText: "box is offline." });
  await expect(banner).toContainText("Last synced");
  await composer.fill("typed while away");
  await page.reload();
  await expect(log).toContainText("First half,");
  await expect(sidebar).toContainText("question 1");
  await expect(banner).toBeVisible();
  await expectAccessible();
  held.release();
  box.comeUp();
  await patient(button("Allow once")).toBeVisible();
  await expect(log.getByText("First half, second half.")).toHaveCount(1);
  await expect(composer).toHaveValue("typed while away");

  await sidebar.getByRole("button", { name: /a pelican right here/ }).click();
  await expect(log).toContainText("near");
  await expect(composer).toHaveValue("");
  await expect(sidebar).toContainText(/Needs you\s*question 1\s*box/);
  await command("next session that needs");
  await expect(button("Allow once")).toBeVisible();
  box.goDown();
  await expect(banner).toBeVisible();
  box.comeUp();
  await patient(banner).toBeHidden();
  await button("Allow once").click();
  await expect(log).toContainText("Written.");
  expect(readFileSync(join(box.project, "made.txt"), "utf8")).toBe("made there\n");
  expect(readFileSync(path, "utf8").match(/"write it"/g)).toHaveLength(1);
  expect(readFileSync(localPath, "utf8")).toBe(localBytes);

  await command("Review the changes");
  await expect(page.getByRole("complementary", { name: "Panel" })).toContainText("made.txt");
  await command("Show the terminal");
  await button("New terminal").click();
  await page.getByRole("textbox", { name: "Terminal input" }).pressSequentially('cat made.txt; echo "in $HOME"\n');
  await expect(page.getByRole("complementary", { name: "Panel" })).toContainText(/made there\s*in \S+/);
  await expect(page.getByRole("complementary", { name: "Panel" })).toContainText(box.home);
});

test("what is begun on one machine stays there, though another has the same folder", async ({
  sandbox,
  remote,
  start,
  page,
}) => {
  const box = await remote();
  box.write("agent/sessions/p/s1.jsonl", sessionText([user("over there")], { id: "s1", cwd: sandbox.project }));
  sandbox.session([user("right here")]);
  sandbox.write("project/a.txt", "as saved");
  listMachines(sandbox, { box: { ssh: "box" } });
  const { sidebar, log, button, command } = await start();
  const panel = page.getByRole("complementary", { name: "Panel" });
  const visit = async (title) => {
    await sidebar.getByRole("button", { name: title }).click();
    await expect(log).toContainText(title);
  };

  await visit("over there");
  await command("Show the files");
  await button("a.txt").click();
  await button("Edit the file").click();
  await panel.getByRole("textbox").fill("meant for box");
  await visit("right here");
  await expect(panel).toContainText("a.txt");
  await expect(panel.getByRole("textbox")).toBeHidden();
  await visit("over there");
  await expect(panel.getByRole("textbox")).toHaveValue("meant for box");

  await command("Open this project's memory");
  await button("Add a note").click();
  await page.getByRole("textbox", { name: "Note" }).fill("Only box knows");
  await button("Save").click();
  await button("Forget the note").click();
  await visit("right here");
  await button("Undo").click();
  await page.goBack();
  await expect(page.getByRole("list", { name: "Notes" })).toContainText("Only box knows");

  await visit("right here");
  await command("Settings on box");
  await button("MCP servers").click();
  await button("Add a server").click();
  await page.evaluate(() => history.go(-2));
  await expect(page).toHaveURL(/session=s1/);
  await expect(page.getByRole("dialog")).toBeHidden();

  await visit("over there");
  box.goDown();
  await expect(page.getByText("box is offline.")).toBeVisible();
  await button("Settings").click();
  await expect(page.getByRole("combobox", { name: "Theme" })).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Default mode" })).toBeHidden();
  const whyEmpty = page.getByText("These settings are kept on box, which is offline.");
  await expect(whyEmpty).toBeVisible();
  await button("MCP servers").click();
  await expect(page.getByRole("region", { name: "MCP servers" }).filter({ has: whyEmpty })).toBeVisible();
  box.comeUp();
  await patient(button("Add a server")).toBeVisible();
  await expect(whyEmpty).toBeHidden();
});

test("a new machine: ssh's questions, no Node, the install, a first session and a tmux pane", async ({
  remote,
  start,
  page,
}) => {
  test.slow();
  const box = await remote({ passphrase: "open sesame", trusted: false });
  rmSync(join(box.home, "bin/pi-workbench"));
  box.script("bin/node.old", 'test "$1" = --version && echo v18.0.0');
  const swapNode = () =>
    execFileSync("sh", ["-c", "mv node n; mv node.old node; mv n node.old"], { cwd: join(box.home, "bin") });
  box.write(".profile", `PATH=${box.home}/bin:/usr/bin:/bin`);
  swapNode();
  const { command, button, send, log, sidebar, expectAccessible } = await start();
  const dialog = page.getByRole("dialog");
  const logIn = async () => {
    await expect(dialog).toContainText("Enter passphrase");
    await dialog.getByLabel("Answer").fill("open sesame");
    await page.keyboard.press("Enter");
    await expect(dialog).toBeHidden();
  };

  await command("Add a machine");
  await expect(dialog.locator("datalist option")).toHaveAttribute("value", "box");
  await dialog.getByLabel("Host").fill("-oProxyCommand=true");
  await button("Add").click();
  await expect(dialog.getByRole("alert")).toContainText("not a host name");
  await dialog.getByLabel("Host").fill("box");
  await button("Add").click();
  await expect(dialog).toContainText("key fingerprint is");
  await expectAccessible();
  await button("Yes, connect").click();
  await logIn();
  const row = page.getByRole("group", { name: "box" });
  await expect(row).toContainText("not installed there");

  await button("Install there").click();
  await logIn();
  await expect(row).toContainText(/needs Node\.js 22\.19.*v18\.0\.0/);
  swapNode();
  await button("Install there").click();
  await logIn();
  await expect(row.getByRole("progressbar")).toBeVisible();
  await expect(dialog).toBeVisible({ timeout: 90_000 });
  await logIn();
  expect(existsSync(join(box.home, ".pi-workbench/pi-workbench"))).toBe(true);

  await button("Open a folder on box").click();
  await dialog.getByLabel("Folder", { exact: true }).fill(box.project);
  await dialog.getByRole("button", { name: "Open folder" }).click();
  await send("hello there");
  await patient(log).toContainText("You said: hello there");
  await expect(button("Stop")).toBeHidden();

  const tmux = privateTmux(box);
  try {
    await command("Open in tmux");
    await patient(sidebar.getByRole("img", { name: "In a detached pane" })).toBeVisible();
    await button("Attach").click();
    await patient(page.getByRole("complementary", { name: "Panel" })).toContainText("You said: hello there");
    await patient(sidebar.getByRole("img", { name: "In an attached pane" })).toBeVisible();
  } finally {
    tmux.stop();
  }
});

test("a changed host key, a refused login and another version each say so, and are not tried again", async ({
  sandbox,
  remote,
  start,
  page,
}) => {
  const [rekeyed, locked, newer] = [
    await remote({ name: "rekeyed" }),
    await remote({ name: "locked" }),
    await remote({ name: "newer" }),
  ];
  rekeyed.changeHostKey();
  locked.revokeLogin();
  newer.script("bin/pi-workbench", `echo '{"type":"hello","version":99,"instance":"x"}'; cat >/dev/null`);
  listMachines(sandbox, { rekeyed: { ssh: "rekeyed" }, locked: { ssh: "locked" }, newer: { ssh: "newer" } });
  const { choose, button, sidebar } = await start({ query: "&view=settings&section=machines" });
  const row = (name) => page.getByRole("group", { name });
  await expect(row("rekeyed")).toContainText(/not the one that ssh trusts.*Host key verification failed/s);
  await expect(row("locked")).toContainText(/login did not succeed.*Permission denied/s);
  await expect(row("newer")).toContainText(/another version.*protocol 99/s);
  await expect(row("newer").getByRole("button", { name: "Install there" })).toBeVisible();

  await choose(row("newer").getByRole("button", { name: "Machine actions" }), "Remove");
  await button("Remove").click();
  await expect(sidebar).not.toContainText("newer");
  await expect
    .poll(() => readFileSync(join(locked.home, "sshd.log"), "utf8").match(/Connection closed by authenticating/g))
    .toHaveLength(1);
  expect(rekeyed.hostPids()).toEqual([]);
});
