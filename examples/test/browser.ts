import { chromium } from "playwright";
import { expect, onTestFinished } from "vitest";
import { findBrowser } from "../../scripts/browser.mjs";

/** A page in Chromium for the rest of the test, which an uncaught error in it fails. */
export async function openPage(url: string) {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu"] });
  const errors: Error[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(url);
  return page;
}
