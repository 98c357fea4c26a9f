import { assistant, toolCall, toolResult, turns, user } from "../../../test-support/sessions.ts";
import { expect, test } from "./fixtures.ts";

test("a long session: the minimap, find, the reader's place, the inspector and file paths", async ({
  sandbox,
  model: _,
  start,
  page,
}) => {
  sandbox.write("project/src/split.js", "export const shares = 3;\n");
  const history = turns(500);
  history[41] = assistant("The needle is here.");
  history[401] = assistant("Another needle.");
  sandbox.session([
    ...history,
    user("Where is it?"),
    toolCall("c", "bash", { command: "git grep shares" }),
    toolResult("c", "bash", "one match"),
    assistant("In `src/split.js:1`, not in `../agent/models.json`."),
  ]);
  sandbox.session([user("Something else"), assistant("Certainly.")], { id: "other" });
  const { log, button, sidebar, composer, act, expectAccessible } = await start({ query: "&session=s1" });
  const row = (text) => log.getByText(text, { exact: true });
  const panel = page.getByRole("complementary", { name: "Panel" });

  await button("src/split.js:1").click();
  await expect(panel).toContainText("export const shares = 3;");
  await expectAccessible();
  await button("../agent/models.json").click();
  await expect(panel).toContainText("is outside this project");

  await act("git grep shares", "Inspect");
  await expect(panel).toContainText(/Arguments.*"command": "git grep shares".*Result.*one match/s);
  await expectAccessible();
  await button("Close the panel").click();

  const minimap = page.getByRole("slider", { name: "Turns" });
  await expect(minimap).toHaveAttribute("aria-valuemax", "501");
  await minimap.click({ position: { x: 4, y: 1 } });
  await expect(row("answer 1")).toBeInViewport();
  await expect(log.getByRole("heading", { name: "Turn 1", exact: true })).toBeAttached();
  await minimap.press("PageDown");
  await expect(row("answer 52")).toBeInViewport();
  await expect(minimap).toHaveAttribute("aria-valuenow", "52");

  await page.keyboard.press("ControlOrMeta+f");
  const find = page.getByRole("textbox", { name: "Find in session" });
  await find.fill("needle");
  await expect(row("Another needle.")).toBeInViewport();
  await expect(page.getByRole("search")).toContainText("2 of 2");
  await find.press("Enter");
  await expect(row("The needle is here.")).toBeInViewport();
  await expectAccessible();
  await find.press("Escape");
  await expect(composer).toBeFocused();

  const before = await row("The needle is here.").boundingBox();
  await sidebar.getByRole("button", { name: /Something else/ }).click();
  await expect(log).toContainText("Certainly.");
  await sidebar.getByRole("button", { name: /question 1/ }).click();
  await expect.poll(() => row("The needle is here.").boundingBox()).toEqual(before);
});

test("the palette, shortcuts, Chinese, themes and pane sizes", async ({ sandbox, model: _, start, page }) => {
  sandbox.session(turns(8));
  sandbox.session([user("Plan the picnic"), assistant("Bring **bread**.")], { id: "picnic" });
  const { log, command, expectAccessible } = await start({ query: "&session=s1" });
  await expect(log).toContainText("answer 8");
  await expect(page.getByRole("button", { name: /Plan the picnic/ })).toBeVisible();
  await page.keyboard.press("ControlOrMeta+k");
  await expect(page.getByRole("option", { name: /Find in session/ })).toBeVisible();
  await expectAccessible();
  await page.getByRole("dialog").getByRole("combobox").fill("picnic");
  await page.keyboard.press("Enter");
  await expect(log).toContainText("Bring bread.");
  await page.keyboard.press("Alt+ArrowDown");
  await expect(log).toContainText("answer 8");
  await page.keyboard.press("ControlOrMeta+/");
  await expect(page.getByRole("dialog")).toContainText("Queue for later");
  await expectAccessible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.getByRole("separator", { name: "Resize the sidebar" }).hover();
  await page.mouse.down();
  await page.mouse.move(340, 400);
  await page.mouse.up();
  const sidebar = page.locator(".app-sidebar");
  const { width } = await sidebar.boundingBox();
  expect(width).toBeGreaterThan(330);
  await command("Theme: Dark");
  await command("简体中文");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "消息" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect((await sidebar.boundingBox()).width).toBe(width);
  await page.keyboard.press("ControlOrMeta+\\");
  await page.getByText("分支树", { exact: true }).click();
  await expect(page.getByRole("complementary", { name: "面板" })).toContainText("question 8");
  await expectAccessible();
  await page.keyboard.press("ControlOrMeta+\\");
  await page.setViewportSize({ width: 390, height: 700 });
  await expect(log.getByText("answer 8")).toBeInViewport();
  await expectAccessible();
});

test("a very long reply is drawn only near the screen, scrolls without a jump, and is still found in", async ({
  sandbox,
  model: _,
  start,
  page,
}) => {
  const steps = Array.from(
    { length: 1500 },
    (_, i) => `## Step ${i}\n\nSee [the guide][g]. ${"word ".repeat(i % 40)}\n\n~~~\nfirst\n\nsecond ${i}\n~~~`,
  );
  const code = Array.from({ length: 1000 }, (_, i) => `const line${i} = ${i};`).join("\n");
  sandbox.session([user("go"), assistant(`[g]: https://example.com/\n\n${steps.join("\n\n")}\n\n~~~ts\n${code}\n~~~`)]);
  const { log, command } = await start({ query: "&session=s1" });
  await expect(log.getByText("line999", { exact: true })).toBeInViewport();
  expect(await log.getByRole("heading").count()).toBeLessThan(300);

  await command("Find in");
  await page.getByRole("textbox", { name: "Find in session" }).fill("second 700");
  await page.keyboard.press("Enter");
  await expect(log.getByText(/^first\s+second 700$/)).toBeInViewport();
  await expect(log.getByRole("link", { name: "the guide" }).first()).toHaveAttribute("href", "https://example.com/");
  await page.keyboard.press("Escape");
  await log.hover();
  await page.mouse.wheel(0, -10);
  const worstJump = await log.evaluate(async (element) => {
    let worst = 0;
    for (let step = 0; step < 40; step++) {
      const seen = [...element.querySelectorAll("h3")].find((heading) => heading.getBoundingClientRect().top > 100);
      const before = seen.getBoundingClientRect().top;
      element.scrollTop -= 500;
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      if (step > 0) worst = Math.max(worst, Math.abs(seen.getBoundingClientRect().top - before - 500));
    }
    return worst;
  });
  expect(worstJump).toBeLessThan(2);
});
