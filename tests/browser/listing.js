// The source of a nest, and its marks.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { choose, folder, isInView, use } from "./support.js";

const READING = ["testdata/page/reading.ll"];
const lines = (page, selector) => page.$$eval(selector, (all) => all.map((line) => Number(line.dataset.line)));

copyFileSync(READING[0], join(folder, "reading.ll"));
writeFileSync(join(folder, "reading.c"), `// One more line.\n${readFileSync("testdata/page/reading.c", "utf8")}`);

use("a source that was edited gives way to the IR", [join(folder, "reading.ll"), "--only-func", "points"], async (page) => {
  assert.match(await page.innerText(".code .notice"), /reading\.c has changed since it was compiled/);
  assert.match(await page.innerText(".code h3"), /^IR/);
  assert.match(await page.innerText(".line:has(.head)"), /for\.cond:/);
});

use("each mark names its loop, and the chosen loop stands out", READING, async (page) => {
  await choose(page, "mixed", 1);
  assert.equal(await page.locator(".code .notice").count(), 0);
  assert.deepEqual(await page.locator(".head").allInnerTexts(), ["t: unknown", "i: unknown", "j: parallel"]);
  const [other, own] = await page.locator("[data-line='62'] .mark").all();
  assert.match(await other.innerText(), /^Loop over t at line 60: the call of trace/);
  assert.match(await own.innerText(), /^Loop over i at line 61: the call of trace/);
  const colour = (locator) => locator.evaluate((element) => getComputedStyle(element).color);
  assert.equal(await colour(own), await colour(page.locator(".card.current .verdict")));
  assert.notEqual(await colour(other), await colour(own));
  assert.deepEqual(await lines(page, ".line.chosen"), [61, 62, 63, 64]);

  await page.click(".head:has-text('parallel')");
  await page.locator(".card.current.parallel").waitFor();
  assert.deepEqual(await lines(page, ".line.chosen"), [63, 64]);
  assert.equal(await page.locator(".mark.current").count(), 0);
});

use("a long nest keeps the chosen loop's body and obstacle in view", READING, async (page) => {
  await choose(page, "lengthy", 1);
  for (const part of ["[data-line='134'] pre", "[data-line='135'] pre", "[data-line='176'] pre", ".mark.current"]) {
    assert.ok(await isInView(page.locator(part)), part);
  }
  assert.ok(await page.isHidden("[data-line='160']"));
  await page.click(".fold:has-text('143 to 174')");
  assert.ok(await page.isVisible("[data-line='160']"));
});

use("line numbers are links", READING, async (page) => {
  await choose(page, "lengthy");
  await page.click(".card.current li a");
  await page.locator("[data-line='176'].target").waitFor();
  assert.ok(await isInView(page.locator(".target pre")));
  await page.click("[data-line='71'] .number");
  await page.waitForURL(/#loop-\d+-1:71$/);
  await page.goto(page.url().replace(/71$/, "120"));
  await page.reload();
  assert.deepEqual(await lines(page, ".target"), [120]);
  assert.ok(await isInView(page.locator(".target pre")));
});

use("help has no backticks", ["testdata/page/pragmas.ll"], async (page) => {
  await choose(page, "weigh");
  assert.doesNotMatch(await page.innerText("#nest"), /`/);
  assert.equal(await page.innerText(".card .help code"), "__attribute__((const))");
});
