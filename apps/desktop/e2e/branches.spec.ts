import { assistant, turns, user } from "../../../test-support/sessions.ts";
import { expect, test } from "./fixtures.ts";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

test("edit and resend, retry, label, switch branch in the tree, and fork", async ({ sandbox, model, start, page }) => {
  sandbox.session(turns(2));
  const image = { type: "image", mimeType: "image/png", data: PIXEL };
  sandbox.session([user([{ type: "text", text: "what is this" }, image]), assistant("A dot.")], { id: "s2" });
  const { send, log, button, sidebar, composer, act, choose, expectAccessible } = await start({ query: "&session=s1" });

  await act("question 2", "Edit and resend");
  await page.getByRole("textbox", { name: "Edit and resend" }).fill("a better question");
  await button("Resend").click();
  await expect(log).toContainText(/answer 1.*You said: a better question/);
  await expect(log).not.toContainText("answer 2");
  await expect(button("Stop")).toBeHidden();
  model.script = () => ({ text: "Second try." });
  await act("a better question", "Retry");
  await expect(log).toContainText("Second try.");
  await expect(log).not.toContainText("You said");
  await expect(button("Stop")).toBeHidden();

  await send("/tree");
  const tree = page.getByRole("complementary", { name: "Panel" });
  await expect(tree.getByRole("img", { name: "Branch" })).toHaveCount(3);
  await act("question 1", "Label");
  await page.getByRole("textbox", { name: "Label" }).fill("start");
  await page.keyboard.press("Enter");
  await expect(log.getByText("start", { exact: true })).toBeVisible();
  await expect(tree.getByText("start", { exact: true })).toBeVisible();
  const old = tree.locator(".pw-list-row", { hasText: "question 2" });
  await old.click();
  await expect(log).toContainText("answer 2");
  await expectAccessible();
  await choose(old.getByRole("button", { name: "Turn actions" }), /^Continue from here$/);
  await expect(button("Back to the current one")).toBeHidden();
  model.script = ({ messages }) => ({ text: `After ${messages.at(-2).text}` });
  await send("onwards");
  await expect(log).toContainText("After answer 2");
  await expect(button("Stop")).toBeHidden();

  model.script = () => ({ text: "What happened there." });
  const retried = tree.locator(".pw-list-row", { hasText: "a better question" }).last();
  await retried.hover();
  await choose(retried.getByRole("button", { name: "Turn actions" }), /with a summary/);
  await expect(log).toContainText(/Second try.*Summary of another branch/);
  await expect(button("Stop")).toBeHidden();

  await act("a better question", "Fork from here");
  await expect(composer).toHaveValue("a better question");
  await expect(log).toContainText("answer 1");
  await expect(log).not.toContainText("Second try.");
  await expect(sidebar.locator("[aria-current=page]").getByRole("img", { name: "Fork" })).toBeVisible();

  const attached = page.getByRole("list", { name: "Attachments" }).locator("img");
  async function actOnImagePrompt(action) {
    // The row moves when its image arrives.
    await expect(log.locator("img")).toHaveJSProperty("naturalWidth", 1);
    await act("what is this", action);
  }
  await sidebar.getByRole("button", { name: /^what is this/ }).click();
  await actOnImagePrompt("Fork from here");
  await expect(composer).toHaveValue("what is this");
  await expect(attached).toHaveAttribute("src", `data:image/png;base64,${PIXEL}`);
  await page.goBack();
  await expect(attached).toBeHidden();
  await actOnImagePrompt("Rewind to before this");
  await page.getByRole("dialog").getByRole("button", { name: "Rewind" }).click();
  await expect(composer).toHaveValue("what is this");
  await expect(attached).toBeVisible();
});
