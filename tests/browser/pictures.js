// The pictures of dependences.
import assert from "node:assert/strict";
import { choose, details, isInView, use } from "./support.js";

const NESTS = ["testdata/pictures/nests.ll"];
const READING = ["testdata/page/reading.ll"];
const instance = (page, counters) => page.locator(`.model [data-instance$='[${counters}]']`);

use("pointing at an instance shows its cells and its arrows", NESTS, async (page) => {
  await choose(page, "stencil");
  await instance(page, "1, 2").hover();
  assert.deepEqual(await details(page), [
    "Stmt_for_body4[1, 2]",
    "reads a[1][3], a[2][2], a[2][4], a[3][3]",
    "writes a[2][3]",
    "flow from [0, 2], [1, 1]",
    "anti from [0, 2], [1, 1]",
    "flow to [1, 3], [2, 2]",
    "anti to [1, 3], [2, 2]",
  ]);
  // A straight arrow has a box without area, which `:visible` would miss.
  const arrows = () => page.$$eval("path.current", (all) => all.filter((next) => getComputedStyle(next).display !== "none").length);
  assert.equal(await arrows(), 8);
  await page.uncheck(".kinds [value=anti]");
  assert.equal(await arrows(), 4);
});

use("details are on the screen, and beside their instance", NESTS, async (page, width) => {
  await choose(page, "product");
  const box = page.locator(".model .details");
  async function check(point) {
    assert.ok((await isInView(box)) && (await isInView(point)));
    const [a, b] = [await box.boundingBox(), await point.boundingBox()];
    assert.ok(a.y + a.height <= b.y || b.y + b.height <= a.y);
  }
  for (const counters of ["0, 0, 0", "2, 3, 4", "5, 5, 5"]) {
    for (const block of ["start", "center", "end"]) {
      const point = instance(page, counters);
      await page.keyboard.press("Escape");
      await page.mouse.move(0, 0);
      await point.evaluate((element, block) => element.scrollIntoView({ block }), block);
      await (width === 400 ? point.tap() : point.hover());
      assert.equal((await details(page))[0], `Stmt_for_body6[${counters}]`);
      await check(point);
    }
  }
  await page.mouse.move(0, 0);
  await page.focus(".model div.picture");
  for (const key of ["Home", ...Array(14).fill("ArrowDown"), "End"]) {
    await page.keyboard.press(key);
    await check(page.locator(".model [data-instance].current"));
  }
});

use("labels keep their size", NESTS, async (page) => {
  for (const name of ["product", "stencil"]) {
    await choose(page, name);
    const sizes = await page.$$eval(".picture text", (all) => all.map((text) => {
      const { a, b } = text.getScreenCTM();
      return Math.hypot(a, b) * parseFloat(getComputedStyle(text).fontSize);
    }));
    assert.ok(sizes.length > 8 && Math.min(...sizes) >= 11, name);
  }
});

use("cells of structs have their fields", READING, async (page) => {
  await choose(page, "points");
  await instance(page, "3").hover();
  assert.deepEqual((await details(page)).slice(1), ["reads p[4].z", "writes p[3].x"]);
  assert.match(await page.innerText("dl"), /units of 4 bytes for p/);
});

use("an instance lists all its dependences", READING, async (page) => {
  await choose(page, "gather");
  await instance(page, "10").hover();
  assert.equal((await details(page)).at(-1), "anti from [0], [1], [2], [3], [4], [5], [6], [7], [8], [9]");
});

use("a far dependence has an arrow", READING, async (page) => {
  for (const [name, distance] of [["near", 10], ["far", 1000]]) {
    await choose(page, name);
    assert.equal(await page.locator(`.flow[data-from$='[0]'][data-to$='[${distance}]']`).count(), 1);
    await instance(page, "0").hover();
    assert.equal((await details(page)).at(-1), `flow to [${distance}]`);
  }
  assert.deepEqual((await page.locator(".column").allTextContents()).slice(7, 10), ["7", "…", "1000"]);
});

use("axes have the source's counters", READING, async (page) => {
  await choose(page, "counters");
  assert.deepEqual(await page.locator(".axis, .down").allTextContents(), ["(j - i - 1) / 2 →", "← n - 1 - i"]);
  await choose(page, "grid");
  assert.deepEqual(await page.locator(".model :is(.axis, .corner)").allTextContents(), ["j →", "i ↓"]);
});
