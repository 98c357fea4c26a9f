import { echo, heldReply } from "../../../test-support/scripts.ts";
import { turns } from "../../../test-support/sessions.ts";
import { expect, test } from "./fixtures.ts";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

test("a queue is edited and reordered, pauses on Stop, and outlives the host with the draft", async ({
  sandbox,
  model,
  start,
  page,
}) => {
  sandbox.session(turns(1));
  model.script = heldReply().script;
  const { send, log, button, composer, quit, expectAccessible } = await start({ query: "&session=s1" });
  const queue = page.getByRole("region", { name: "Queue" });
  const items = queue.getByRole("listitem");
  await send("a long job");
  await expect(log).toContainText("So far");
  for (const text of ["one", "two", "three", "four"]) {
    await composer.fill(text);
    await composer.press("Alt+Enter");
    await expect(items.last()).toHaveText(text);
  }
  await items.last().getByRole("button", { name: "Remove" }).click();
  await expect(items).toHaveText(["one", "two", "three"]);
  await items
    .first()
    .getByRole("button", { name: /^Reorder/ })
    .press("ArrowDown");
  await expect(items).toHaveText(["two", "one", "three"]);
  await page.keyboard.press("ArrowDown");
  await expect(items).toHaveText(["two", "three", "one"]);
  await items.nth(1).dragTo(items.first());
  await expect(items).toHaveText(["three", "two", "one"]);
  await items.nth(1).getByRole("button", { name: "Edit" }).click();
  await page.getByRole("textbox", { name: "Edit the queued message" }).fill("second");
  await button("Save").click();
  await expect(items).toHaveText(["three", "second", "one"]);
  await button("Stop").click();
  await expect(queue).toContainText("3 queued, paused");

  await composer.fill("look at this");
  await composer.evaluate((box, base64) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([Uint8Array.fromBase64(base64)], "dot.png", { type: "image/png" }));
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, PIXEL);
  const attachments = page.getByRole("list", { name: "Attachments" });
  await expect(attachments).toHaveText("dot.png");
  await expectAccessible();
  // The window drops its own copy of a draft once the host has it.
  await expect.poll(() => page.evaluate(() => localStorage.getItem("draft:s1"))).toBeNull();
  await quit();

  model.script = echo;
  await start({ query: "&session=s1" });
  await expect(composer).toHaveValue("look at this");
  await expect(attachments.locator("img")).toHaveAttribute("src", `data:image/png;base64,${PIXEL}`);
  await button("Resume").click();
  await expect(log).toContainText(/You said: three.*You said: second.*You said: one/);
  await expect(queue).toBeHidden();
  await expect(button("Stop")).toBeHidden();
  await composer.press("Enter");
  await expect(log.getByRole("img", { name: "Image" })).toBeVisible();
  await expect(attachments).toBeHidden();
});

test("slash commands, @ files, the shell and prompt history", async ({ sandbox, model, start, page }) => {
  sandbox.session(turns(1));
  sandbox.write("agent/prompts/review.md", "Review $1 with care.");
  sandbox.write("project/src/split-bill.js", "");
  const { send, log, button, composer, command, expectAccessible } = await start({ query: "&session=s1" });
  const offers = page.getByRole("listbox", { name: "Suggestions" }).getByRole("option");

  await composer.fill("你好");
  await composer.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await composer.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(composer).toHaveValue("你好");

  await composer.fill("/re");
  await expect(offers).toContainText(["/reload", "/review"]);
  await expectAccessible();
  await composer.pressSequentially("v");
  await expect(offers).toHaveText([/\/review/]);
  await composer.press("Tab");
  await composer.pressSequentially("@spbil");
  await expect(offers).toHaveText(["src/split-bill.js"]);
  await composer.press("Enter");
  await expect(composer).toHaveValue("/review @src/split-bill.js ");
  await composer.press("Enter");
  await expect(log).toContainText("You said: Review @src/split-bill.js with care.");
  await expect(button("Stop")).toBeHidden();

  for (const [typed, output] of [
    ["!echo told-$((1+1))", "told-2"],
    ["!!echo hidden-$((1+2))", "hidden-3"],
  ]) {
    await send(typed);
    await expect(log).toContainText(output);
    await expect(button("Stop")).toBeHidden();
  }
  model.script = ({ messages }) => ({ text: `Saw ${JSON.stringify(messages).match(/told-2|hidden-3/g)}.` });
  await send("What did you see?");
  await expect(log).toContainText(/hidden-3The model does not see this.*Saw told-2\./);

  await send("/name Bills");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bills");
  await composer.press("ArrowUp");
  await composer.press("ArrowUp");
  await expect(composer).toHaveValue("What did you see?");
  await composer.press("ArrowDown");
  await composer.press("ArrowDown");
  await expect(composer).toHaveValue("");

  await command("system prompt");
  await expect(page.getByRole("complementary", { name: "Panel" })).toContainText(/Tools.*bash.*System prompt.*coding/s);
  await expectAccessible();
});

test("a long paste is held above the box, survives a reload, and reaches the model whole", async ({
  sandbox,
  model,
  start,
  page,
  context,
}) => {
  const pasted = "a line of some log\n".repeat(5000);
  model.script = ({ prompt }) => ({ text: prompt === `Why?\n\n${pasted}` ? "All of it." : "Not all." });
  const { composer, log } = await start({ args: [sandbox.project] });
  await context.grantPermissions(["clipboard-write"]);
  await composer.fill("Why?");
  await page.evaluate((text) => navigator.clipboard.writeText(text), pasted.replaceAll("\n", "\r\n"));
  await composer.press("ControlOrMeta+v");
  await expect(page.getByText("Pasted text, 5,001 lines")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Pasted text, 5,001 lines")).toBeVisible();
  await expect(composer).toHaveValue("Why?");
  await composer.press("Enter");
  await expect(log).toContainText("All of it.");
});
