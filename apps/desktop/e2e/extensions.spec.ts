import { join } from "node:path";
import { getPackageDir } from "@earendil-works/pi-coding-agent";
import { calling, heldReply } from "../../../test-support/scripts.ts";
import { expect, test } from "./fixtures.ts";

const DECORATOR = `export default (pi) => {
  const drawing = (render) => ({ render, invalidate() {} });
  const command = (name, handler) => pi.registerCommand(name, { handler });
  pi.registerMessageRenderer("memo", ({ content }, { expanded }, theme) =>
    drawing(() => [theme.bold("Memo"), ...(expanded ? [content] : [])]));
  command("decorate", (_args, { ui }) => {
    ui.setTitle("The garden");
    ui.setWorkingMessage("Digging");
    ui.setStatus("weather", ui.theme.fg("success", "✓ Sunny"));
    ui.setWidget("steps", [ui.theme.fg("warning", "☐ Order the seeds"), "<b>as text</b>"]);
    ui.setWidget("ruler", () => drawing((width) => [width + " columns"]), { placement: "belowEditor" });
  });
  command("memo", () => pi.sendMessage({ customType: "memo", content: "Buy seeds", display: true }));
  command("suggest", (_args, { ui }) => ui.setEditorText("[" + ui.getEditorText() + "] Dear"));
  command("watch", (_args, { ui }) =>
    ui.setWidget("draft", () => drawing(() => {
      if (ui.getEditorText() === "Dear") ui.pasteToEditor(" Sir");
      return ["Draft: " + ui.getEditorText()];
    })));
};`;

function withExample(sandbox, name) {
  sandbox.write("agent/settings.json", { extensions: [join(getPackageDir(), "examples/extensions", name)] });
}

async function expectAccessibleInBothThemes(page, app) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await app.expectAccessible();
    await page.screenshot({ path: test.info().outputPath(`${colorScheme}.png`) });
  }
}

const whichColour = calling("question", { question: "Which colour?", options: [{ label: "Red" }, { label: "Blue" }] });

test("pi's question example is answered by keyboard, across a reload", async ({ sandbox, model, start, page }) => {
  withExample(sandbox, "question.ts");
  model.script = whichColour;
  const app = await start({ args: [sandbox.project] });
  const card = page.getByRole("region", { name: "An extension needs you" });
  const keys = page.getByRole("textbox", { name: "Keys for the extension" });
  await app.send("Ask me");
  await app.button("Allow once").click();
  await expect(keys).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(card).toContainText("> 2. Blue");

  await page.reload();
  await card.getByText("2. Blue").click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.keyboard.type("Teal or grey");
  await page.keyboard.press("Control+u");
  await page.keyboard.type("Deep Teax");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText("l 青");
  await expect(card).toContainText("Deep Teal 青");
  await expectAccessibleInBothThemes(page, app);

  await page.keyboard.press("Enter");
  await expect(app.log).toContainText("✓ (wrote) Deep Teal 青");
  await expect(card).toBeHidden();
  await expect(app.composer).toBeFocused();
});

test("a component leaves the focus with someone who is typing, and Cancel or Stop ends it", async ({
  sandbox,
  model,
  start,
  page,
}) => {
  withExample(sandbox, "question.ts");
  model.script = whichColour;
  const app = await start({ args: [sandbox.project] });
  const card = page.getByRole("region", { name: "An extension needs you" });
  await app.send("Ask me");
  await app.composer.fill("Meanwhile");
  await app.button("Allow once").dispatchEvent("click");
  await expect(card).toContainText("Which colour?");
  await expect(app.composer).toBeFocused();
  await app.button("Cancel").click();
  await expect(app.log).toContainText("User cancelled the selection");

  await expect(app.button("Stop")).toBeHidden();
  await app.send("Again");
  await app.button("Allow once").click();
  await expect(card).toBeVisible();
  await app.button("Stop").click();
  await expect(card).toBeHidden();
});

test("widgets, status, title and renderers show, follow the width, and survive a reload", async ({
  sandbox,
  model,
  start,
  page,
}) => {
  sandbox.write("agent/extensions/decorator.js", DECORATOR);
  const reply = heldReply();
  model.script = reply.script;
  const app = await start({ args: [sandbox.project] });
  await app.send("/decorate");
  await expect(page).toHaveTitle(/The garden/);
  await app.send("Hello");
  await expect(page.getByText("Digging")).toBeVisible();
  reply.release();
  await expect(app.button("Stop")).toBeHidden();
  await app.send("/memo");
  await expect(app.button("Expand")).toBeVisible();

  await page.reload();
  await app.button("Expand").click();
  await expect(app.log).toContainText(/Memo\s+Buy seeds/);
  await expect(page.getByRole("list", { name: "Extension status" })).toHaveText("✓ Sunny");
  await expect(page.getByRole("region", { name: /widgets above/ })).toContainText("<b>as text</b>");
  await expectAccessibleInBothThemes(page, app);

  const below = page.getByRole("region", { name: /widgets below/ });
  await expect(below).toHaveText(/^(8[1-9]|9\d) columns$/);
  await page.setViewportSize({ width: 400, height: 800 });
  await expect(below).toHaveText(/^4\d columns$/);
});

test("an extension sets, reads and pastes into the composer", async ({ sandbox, model: _model, start, page }) => {
  sandbox.write("agent/extensions/decorator.js", DECORATOR);
  const app = await start({ args: [sandbox.project] });
  const widget = page.getByRole("region", { name: /widgets above/ });
  await app.send("/watch");
  await app.composer.fill("Dear");
  await expect(app.composer).toHaveValue("Dear Sir");

  await app.composer.fill("/suggest");
  await expect(widget).toHaveText("Draft: /suggest");
  await app.composer.press("Enter");
  await expect(app.composer).toHaveValue("[] Dear");
});
