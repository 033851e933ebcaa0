// Each loop's OpenMP directive.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { choose, folder, use } from "./support.js";

const PRAGMAS = ["testdata/page/pragmas.ll"];

use("each loop has its pragma, ready to copy", PRAGMAS, async (page) => {
  const [outer, inner] = await page.locator(".pragma pre").allTextContents();
  assert.match(outer, /assumes that sum may be rounded differently \*\/\n#pragma omp parallel for private\(row, j\) reduction\(\+: sum\)$/);
  assert.match(inner, /\n#pragma omp parallel for reduction\(\+: row\)$/);
  await page.locator(".pragma button").first().click();
  await page.locator(".pragma button:text-is('Copied')").waitFor();
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("textarea"), { id: "editor" })));
  await page.press("#editor", "ControlOrMeta+v");
  assert.equal(await page.inputValue("#editor"), `${outer}\n`);
});

use("without a clipboard, the pragma is selected", PRAGMAS, async (page) => {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.locator(".pragma button").last().click();
  assert.equal(await page.evaluate(() => String(getSelection())), await page.locator(".pragma pre").last().textContent());
});

use("a loop without a pragma says why", PRAGMAS, async (page) => {
  for (const [name, words] of [["stepping", /No pragma: OpenMP takes only for loops/], ["prefix", /sequential/], ["scatter", /share it if at has no duplicates/]]) {
    await choose(page, name);
    assert.match(await page.innerText(".card"), words);
    assert.equal(await page.locator(".pragma").count(), 0);
  }
});

copyFileSync(PRAGMAS[0], join(folder, "pragmas.ll"));
writeFileSync(join(folder, "pragmas.c"), readFileSync("testdata/page/pragmas.c", "utf8").replace("= row", "= sum"));

use("an edited source gets no pragma", [join(folder, "pragmas.ll")], async (page) => {
  assert.match(await page.innerText(".no-pragma"), /missing or has changed/);
  assert.equal(await page.locator(".pragma").count(), 0);
});
