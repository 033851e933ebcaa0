// What `optimize` does to a nest.
import assert from "node:assert/strict";
import { choose, details, functions, isInView, use } from "./support.js";

const ORDERS = ["testdata/page/orders.ll"];

// Runs a loop nest as the page prints it, and gives the `wanted` instances of `statement` as it meets them, each with the
// values of the nest's counters.
function run(nest, parameters, statement, wanted) {
  const counters = [...new Set(nest.match(/\bc\d+\b/g))];
  const drawn = wanted[0].map((_, axis) => wanted.reduce((flags, instance) => Object.assign(flags, { [instance[axis]]: true }), Array(1e4).fill(false)));
  const names = wanted[0].map((_, axis) => `i${axis}`);
  const body = nest.replaceAll("int ", "").replace(/\b(Stmt\w+|Pack\d+)\(/g, (_, name) => (name === statement ? "visit(" : "void ("));
  const program = `
    const { min, max } = Math, floord = (a, b) => Math.floor(a / b), met = [], ${parameters};
    let ${counters};
    function visit(${names}) {
      if (${names.map((name, axis) => `drawn[${axis}][${name}]`).join(" && ")}) met.push({ instance: [${names}], counters: [${counters}] });
    }
    ${body}
    return met;`;
  const keys = new Set(wanted.map(String));
  return new Function("drawn", program)(drawn).filter(({ instance }) => keys.has(String(instance)));
}

for (const name of ["product", "diffuse"]) {
  use(`the order and the tiles of ${name} are those of its new nest`, ORDERS, async (page) => {
    await choose(page, name);
    const figure = page.locator(".change figure").first();
    const squares = await figure.locator(".square").evaluateAll((all) => all.map((square) => ({
      name: square.dataset.instance,
      rank: Number(square.querySelector("text").textContent),
      tile: square.textContent.match(/in tile \((.*)\)/)[1].split(", ").map(Number),
    })));
    squares.sort((a, b) => a.rank - b.rank);
    const instances = squares.map((square) => JSON.parse(square.name.match(/\[.*/)[0]));
    const [parameters, statement] = [await figure.locator(".note").first().textContent(), squares[0].name.split("[")[0]];
    const order = async (version) => run(await page.textContent(version), parameters, statement, instances);
    const met = await order(".new");
    assert.deepEqual(met.map(({ instance }) => instance), instances);
    assert.ok(new Set(squares.map(({ tile }) => String(tile))).size > 1);
    for (const position of squares[0].tile.keys()) {
      assert.ok(met[0].counters.some((_, loop) => met.every(({ counters }, at) => counters[loop] === squares[at].tile[position])));
    }
    const before = instances.toSorted((a, b) => a.map((own, axis) => own - b[axis]).find(Boolean));
    assert.notDeepEqual(before, instances);
    assert.deepEqual((await order(".old")).map(({ instance }) => instance), before);
  });
}

use("the new nest stands beside the old, or under it", ORDERS, async (page, width) => {
  await page.click(".jump");
  assert.ok(await isInView(page.locator(".change h3")));
  const [before, after] = [await page.locator(".old").boundingBox(), await page.locator(".new").boundingBox()];
  assert.ok(width === 400 ? after.y > before.y + before.height : after.y === before.y && after.x > before.x + before.width);
});

use("the slider steps through the order", ORDERS, async (page) => {
  const fill = (rank) => page.$eval(`[data-rank='${rank}'] rect`, (rect) => getComputedStyle(rect).fill);
  const [count, first, later] = [await page.locator(".square").count(), await fill(1), await fill(40)];
  assert.notEqual(first, later);
  await page.focus(".slider input");
  for (const key of ["Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await page.textContent(".slider output"), `3 of ${count}`);
  assert.equal(await page.getAttribute(".square.current", "data-rank"), "3");
  assert.match((await details(page, ".change"))[1], /^runs as number 3 of/);
  assert.equal(await page.locator(".square:not(.later)").count(), 3);
  assert.ok((await fill(1)) === first && (await fill(40)) !== later);
});

use("a nest that stays says why, and can be filtered out", ORDERS, async (page) => {
  await choose(page, "rows");
  assert.match(await page.innerText(".summary"), /^optimize leaves this nest as it is: no other order/);
  assert.equal(await page.locator(".change").count(), 0);
  await page.check("#changed");
  const left = await functions(page);
  assert.ok(left.includes("product") && !left.includes("rows"));
});
