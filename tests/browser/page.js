// The list of loops, the address, and what the page remembers.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { choose, details, folder, functions, showing, use } from "./support.js";

const INPUTS = ["testdata/pictures/nests.ll", "testdata/loops/tour.ll"];
const READING = ["testdata/page/reading.ll"];

use("the filter takes names, reasons and verdicts", INPUTS, async (page) => {
  assert.equal(await page.textContent("#count"), "15 of 15 loops");
  await page.fill("#filter", "STEN");
  assert.deepEqual(await functions(page), ["stencil"]);
  assert.equal(await page.textContent("#count"), "2 of 15 loops");
  await page.fill("#filter", "tour.c non-affine");
  assert.deepEqual(await functions(page), ["scatter"]);
  await page.fill("#filter", "");
  for (const verdict of ["parallel", "sequential", "unknown"]) await page.uncheck(`#verdicts [value=${verdict}]`);
  assert.deepEqual(await functions(page), ["product", "multiply"]);
});

use("a reason's code is told from a function's name", READING, async (page) => {
  await page.fill("#filter", "call");
  assert.deepEqual(await functions(page), ["recall", "mixed", "lengthy"]);
  await page.fill("#filter", "[call]");
  assert.deepEqual(await functions(page), ["mixed", "lengthy"]);
  await page.fill("#filter", "");
  assert.deepEqual(await page.locator("#reason option").allTextContents(), ["Any reason", "call (4)", "dependence (3)"]);
  await page.selectOption("#reason", "call");
  assert.deepEqual(await functions(page), ["mixed", "lengthy"]);
});

use("Back returns from the filter to the loop that was open", INPUTS, async (page) => {
  const url = page.url();
  await page.goto("about:blank");
  await page.goto(`${url}#loop-2-1`);
  for (const keys of [["Enter"], ["ArrowDown", "ArrowDown", "ArrowDown"]]) {
    await showing(page, "stencil");
    await page.fill("#filter", "product");
    for (const key of keys) await page.keyboard.press(key);
    await showing(page, "product");
    await page.goBack();
    assert.equal(page.url(), `${url}#loop-2-1`);
  }
  await showing(page, "stencil");
});

use("an address that names no loop says so", INPUTS, async (page) => {
  await page.goto(`${page.url()}#loop-2-9`);
  await page.locator("#lost", { hasText: "no loop at the address #loop-2-9" }).waitFor();
  assert.ok(await page.isHidden("#nest"));
  await choose(page, "triangle");
  assert.ok((await page.isHidden("#lost")) && (await page.isVisible("#nest")));
});

use("the tab's title names the loop", INPUTS, async (page) => {
  await choose(page, "stencil", 1);
  assert.equal(await page.title(), "stencil, nests.c:9 – Loops of 2 files");
});

use("the keyboard reaches an instance", INPUTS, async (page) => {
  await page.keyboard.type("/product\n");
  await showing(page, "product");
  for (let stop = 0; stop < 16 && !(await page.locator(".picture:focus").count()); stop++) await page.keyboard.press("Tab");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  assert.deepEqual((await details(page)).slice(0, 2), ["Stmt_for_body6[0, 1, 2]", "reads a[0][2], b[2][1], c[0][1]"]);
});

use("the theme follows the system and the button, and is remembered", INPUTS, async (page) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await paper(), light);
  await page.click("#theme");
  assert.equal(await paper(), light);
  await page.reload();
  assert.equal(await paper(), light);
});

use("hidden arrows stay hidden", INPUTS, async (page) => {
  await page.uncheck(".kinds [value=anti]");
  await choose(page, "stencil");
  const display = (kind) => page.$eval(`.${kind}[data-from]`, (arrow) => getComputedStyle(arrow).display);
  assert.deepEqual([await display("flow"), await display("anti")], ["inline", "none"]);
  await page.reload();
  assert.deepEqual([await display("flow"), await display("anti")], ["inline", "none"]);
});

const MARKUP = "</template></title><em>'x'</em>";
const hostile = readFileSync(INPUTS[0], "utf8").replace("@triangle", `@"${MARKUP}"`).replace("@product", `@"${MARKUP}2"`);
writeFileSync(join(folder, "nests.ll"), hostile.replace(/name: "[aj]"/g, `name: "${MARKUP}"`).replace(/, checksumkind[^)]*/g, ""));
writeFileSync(join(folder, "nests.c"), `// ${MARKUP}\n`.repeat(40));

use("markup in names and source stays text", [join(folder, "nests.ll")], async (page) => {
  await page.hover("[data-instance]");
  assert.equal((await functions(page))[0], MARKUP);
  assert.equal((await details(page))[2], `writes ${MARKUP}[1][0]`);
  assert.equal(await page.textContent("[data-line='4'] pre"), `// ${MARKUP}`);
  assert.equal(await page.locator("em").count(), 0);
  await page.click("#overview a[data-changed]");
  await page.locator(".change .square").first().waitFor();
  assert.equal(await page.locator("em").count(), 0);
});
