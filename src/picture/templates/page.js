// @ts-check
"use strict";

/** @type {(selector: string, root?: ParentNode) => any} */
const one = (selector, root = document) => root.querySelector(selector);
/** @type {(selector: string, root?: ParentNode) => any[]} */
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

/** @type {HTMLInputElement} */
const filter = one("#filter");
/** @type {HTMLElement} */
const view = one("#nest");
/** @type {HTMLAnchorElement[]} */
const links = all("#overview a");
const groups = all("#overview > div").map((element) => {
  const shared = `${one("h2", element).textContent} ${element.dataset.file}`;
  const loops = all("a", element).map((link) => ({
    link,
    words: `${shared} ${link.textContent} ${link.dataset.codes}`.toLowerCase(),
  }));
  return { element, loops };
});

/** The list is one stop for the Tab key; the arrow keys move within it. @returns {void} */
function placeTabStop() {
  const stop = one("#overview a[aria-current]:not([hidden])") ?? links.find((link) => !link.hidden);
  for (const link of all("#overview a[tabindex='0']")) link.tabIndex = -1;
  if (stop) stop.tabIndex = 0;
}

/** @returns {void} */
function applyFilter() {
  const wanted = filter.value.toLowerCase().split(/\s+/);
  const verdicts = all("#verdicts :checked").map((box) => box.value);
  for (const { element, loops } of groups) {
    for (const { link, words } of loops) {
      link.hidden = !verdicts.includes(link.dataset.verdict) || !wanted.every((word) => words.includes(word));
    }
    element.hidden = loops.every(({ link }) => link.hidden);
  }
  const shown = links.filter((link) => !link.hidden).length;
  one("#count").textContent = `${shown} of ${links.length} loop${links.length === 1 ? "" : "s"}`;
  placeTabStop();
}

/** Shows the nest of the loop that the address names. Only that nest is ever in the document. @returns {void} */
function showLoop() {
  const link = links.find((next) => next.hash === location.hash) ?? links[0];
  if (!link) return;
  const [, nest, position] = link.hash.split("-");
  view.replaceChildren(one(`#nest-${nest}`).content.cloneNode(true));
  one("#overview [aria-current]")?.removeAttribute("aria-current");
  link.setAttribute("aria-current", "true");
  link.scrollIntoView({ block: "nearest" });
  placeTabStop();
  one("main").scrollTop = 0;
  const card = all(".card", view)[Number(position) - 1];
  card.classList.add("current");
  if (position === "1") return;
  card.scrollIntoView({ block: "nearest" });
  const [listing, head] = [one(".listing", view), one(`[data-line="${card.dataset.head}"]`, view)];
  if (head) listing.scrollTop = head.getBoundingClientRect().top - listing.getBoundingClientRect().top - 40;
}

/** @param {SVGCircleElement} dot @returns {void} */
function pointAt(dot) {
  const figure = /** @type {HTMLElement} */ (dot.closest("figure"));
  const name = dot.dataset.instance;
  for (const element of all(".current", figure)) element.classList.remove("current");
  const arrows = all("[data-from]", figure).filter(({ dataset }) => dataset.from === name || dataset.to === name);
  for (const element of [dot, ...arrows]) element.classList.add("current");
  figure.classList.add("active");
  one("figcaption", figure).textContent = dot.textContent;
}

/** Left and right follow the order of execution. @param {Element} picture @param {string} key @returns {any} */
function neighbour(picture, key) {
  const dots = all("[data-instance]", picture);
  const current = one("circle.current", picture);
  if (!current) return key.startsWith("Arrow") ? dots[0] : undefined;
  /** @type {(dot: any, axis: string) => number} */
  const offset = (dot, axis) => dot[axis].baseVal.value - current[axis].baseVal.value;
  /** @type {(dot: any) => number} */
  const distance = (dot) => Math.hypot(2 * offset(dot, "cx"), offset(dot, "cy"));
  /** @type {(sign: number) => any} */
  const nearest = (sign) =>
    dots.filter((dot) => sign * offset(dot, "cy") > 0).sort((a, b) => distance(a) - distance(b))[0] ?? current;
  switch (key) {
    case "ArrowLeft": return dots[dots.indexOf(current) - 1] ?? current;
    case "ArrowRight": return dots[dots.indexOf(current) + 1] ?? current;
    case "ArrowUp": return nearest(-1);
    case "ArrowDown": return nearest(1);
    case "Home": return dots[0];
    case "End": return dots.at(-1);
  }
}

view.addEventListener("pointerover", (event) => {
  if (event.target instanceof SVGCircleElement && event.target.dataset.instance) pointAt(event.target);
});
for (const type of ["pointerleave", "blur"]) {
  view.addEventListener(type, ({ target }) => {
    if (target instanceof SVGSVGElement) target.closest("figure")?.classList.remove("active");
  }, true);
}
view.addEventListener("keydown", (event) => {
  const dot = event.target instanceof SVGSVGElement && !event.altKey && neighbour(event.target, event.key);
  if (!dot) return;
  event.preventDefault();
  pointAt(dot);
  dot.scrollIntoView({ block: "nearest" });
});

one("nav").addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key] ?? Number(event.key === "Enter" && event.target === filter);
  if (!step) return;
  event.preventDefault();
  const shown = links.filter((link) => !link.hidden);
  const next = shown[shown.findIndex((link) => link === event.target) + step];
  if (next) location.replace(next.hash);
  (next ?? (step < 0 ? filter : undefined))?.focus();
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === filter) return;
  event.preventDefault();
  filter.select();
  filter.focus();
});
one("#theme").addEventListener("click", () => {
  const style = document.documentElement.style;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
});
one("nav header").addEventListener("input", applyFilter);
addEventListener("hashchange", showLoop);
addEventListener("pageshow", applyFilter);
applyFilter();
showLoop();
