// Opens pages of `polly-rs report` as a reader would. scripts/browser-test runs the tests from the project's root.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "polly-rs-"));
// Chromium's sandbox does not start as root.
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, chromiumSandbox: process.getuid?.() !== 0 });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const pages = new Map();

function report(words) {
  const key = words.join(" ");
  if (!pages.has(key)) {
    pages.set(key, join(folder, `page${pages.size}.html`));
    execFileSync(process.env.POLLY_RS, ["report", ...words, "-o", pages.get(key)]);
  }
  return pathToFileURL(pages.get(key)).href;
}

// Takes the steps on a wide screen and on a narrow one. The console must stay empty, the page must ask for nothing, and
// it must not be wider than the screen.
export function use(name, words, steps) {
  for (const width of [1280, 400]) {
    test(`${name}, at ${width} px`, async () => {
      const [url, complaints] = [report(words), []];
      const page = await browser.newPage({ colorScheme: "light", viewport: { width, height: 720 }, hasTouch: width === 400 });
      page.on("console", (message) => complaints.push(message.text()));
      page.on("pageerror", (error) => complaints.push(error.message));
      page.on("request", (request) => request.url() === url || complaints.push(request.url()));
      await page.goto(url);
      await steps(page, width);
      assert.deepEqual(complaints, []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await page.close();
    });
  }
}

export const functions = (page) => page.locator("#overview h2:visible").allTextContents();
export const showing = (page, name) => page.locator("#nest h2", { hasText: name }).waitFor();
export const details = async (page, within = ".model") => (await page.textContent(`${within} .details`)).split("\n");

// Chooses a function's loop from the list.
export async function choose(page, name, position = 0) {
  const link = page.locator(`#overview div:has(h2:text-is("${name}")) a`).nth(position);
  await link.click();
  await link.and(page.locator("[aria-current]")).waitFor();
}

// Whether all of an element is on the screen, and nothing lies over its middle.
export const isInView = (locator) => locator.evaluate((element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const isOnTop = element.matches(".details") || element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  return left >= 0 && top >= -1 && right <= innerWidth && bottom <= innerHeight + 1 && isOnTop;
});
