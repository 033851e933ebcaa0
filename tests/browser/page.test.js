// Uses the page as a reader would. scripts/browser-test runs this from the project's root.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const INPUTS = ["testdata/pictures/nests.ll", "testdata/loops/tour.ll"];
const folder = mkdtempSync(join(tmpdir(), "polly-rs-"));
// Chromium's sandbox does not start as root.
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, chromiumSandbox: process.getuid?.() !== 0 });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

// Every use also checks that the console stays empty, and that the page asks for nothing.
async function use(inputs, steps) {
  const file = join(folder, "page.html");
  execFileSync(process.env.POLLY_RS, ["report", ...inputs, "-o", file]);
  const [page, url, complaints] = [await browser.newPage({ colorScheme: "light" }), pathToFileURL(file).href, []];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url() === url || complaints.push(request.url()));
  await page.goto(url);
  await steps(page);
  assert.deepEqual(complaints, []);
  await page.close();
}

const functions = (page) => page.locator("#overview h2:visible").allTextContents();
const showing = (page, name) => page.locator("#nest h2", { hasText: name }).waitFor();
const caption = async (page) => (await page.textContent("figcaption")).split("\n");

test("the filter takes names, reasons and verdicts", () => use(INPUTS, async (page) => {
  assert.equal(await page.textContent("#count"), "15 of 15 loops");
  await page.fill("#filter", "STEN");
  assert.deepEqual(await functions(page), ["stencil"]);
  assert.equal(await page.textContent("#count"), "2 of 15 loops");
  await page.fill("#filter", "tour.c non-affine");
  assert.deepEqual(await functions(page), ["scatter"]);
  await page.fill("#filter", "");
  for (const verdict of ["parallel", "sequential", "unknown"]) await page.uncheck(`#verdicts [value=${verdict}]`);
  assert.deepEqual(await functions(page), ["product", "multiply"]);
}));

test("pointing at an instance shows its cells and its arrows", () => use(INPUTS, async (page) => {
  await page.click("#overview a:has-text('nests.c:8')");
  await showing(page, "stencil");
  await page.hover("[data-instance='Stmt_for_body4[1, 2]']");
  assert.deepEqual((await caption(page)).slice(0, 3), [
    "Stmt_for_body4[1, 2]",
    "reads a[1][3], a[2][2], a[2][4], a[3][3]",
    "writes a[2][3]",
  ]);
  // A straight arrow has a box without area, which `:visible` would miss.
  const arrows = () => page.$$eval("path.current", (all) => all.filter((next) => getComputedStyle(next).display !== "none").length);
  assert.equal(await arrows(), 8);
  await page.uncheck(".kinds [value=anti]");
  assert.equal(await arrows(), 4);
}));

test("an obstacle is marked on its line", () => use(INPUTS, async (page) => {
  await page.click("#overview a[data-verdict=unknown]");
  await showing(page, "scatter");
  assert.match(await page.textContent("pre[data-line='27']"), /trace\(i\)/);
  assert.match(await page.textContent("pre[data-line='27'] + .mark"), /the call of trace/);
}));

test("the keyboard reaches an instance", () => use(INPUTS, async (page) => {
  await page.keyboard.type("/product\n");
  await showing(page, "product");
  for (let stop = 0; stop < 8 && !(await page.locator(".picture:focus").count()); stop++) await page.keyboard.press("Tab");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  assert.deepEqual((await caption(page)).slice(0, 2), ["Stmt_for_body6[0, 1, 2]", "reads a[0][2], b[2][1], c[0][1]"]);
}));

test("the theme follows the system and the button", () => use(INPUTS, async (page) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await paper(), light);
  await page.click("#theme");
  assert.equal(await paper(), light);
}));

test("markup in names and source stays text", () => {
  const markup = "</template></title><em>'x'</em>";
  const ir = readFileSync(INPUTS[0], "utf8").replace("@triangle", `@"${markup}"`).replaceAll('name: "a"', `name: "${markup}"`);
  writeFileSync(join(folder, "nests.ll"), ir);
  writeFileSync(join(folder, "nests.c"), `// ${markup}\n`.repeat(40));
  return use([join(folder, "nests.ll")], async (page) => {
    await page.hover("[data-instance]");
    assert.equal((await functions(page))[0], markup);
    assert.equal((await caption(page))[2], `writes ${markup}[1][0]`);
    assert.equal(await page.textContent("pre[data-line='4']"), `// ${markup}`);
    assert.equal(await page.locator("em").count(), 0);
  });
});
