// The list of loops, its filter, and the address.

/** @type {HTMLInputElement} */
const filter = one("#filter");
/** @type {HTMLAnchorElement[]} */
const links = all("#overview a");
const pageTitle = document.title;
const groups = all("#overview > div").map((element) => {
  const shared = `${one("h2", element).textContent} ${element.dataset.file}`;
  const loops = all("a", element).map((link) => {
    const codes = link.dataset.codes.split(" ");
    return { link, codes, words: `${shared} ${link.textContent} [${codes.join("] [")}]`.toLowerCase() };
  });
  return { element, loops };
});
/** The nest that is shown. */
let shownNest = "";
/** The address that an arrow key has led to. The next such step takes its place in the history. */
let passedBy = "";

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
  const [reason, onlyChanged] = [one("#reason").value, one("#changed").checked];
  for (const { element, loops } of groups) {
    for (const { link, codes, words } of loops) {
      const fits = (!reason || codes.includes(reason)) && (!onlyChanged || "changed" in link.dataset);
      link.hidden = !fits || !verdicts.includes(link.dataset.verdict) || !wanted.every((word) => words.includes(word));
    }
    element.hidden = loops.every(({ link }) => link.hidden);
  }
  const shown = links.filter((link) => !link.hidden).length;
  one("#count").textContent = `${shown} of ${links.length} loop${links.length === 1 ? "" : "s"}`;
  placeTabStop();
}

/** Sets what stands between backticks as code. @param {HTMLElement} element @returns {void} */
function typeset(element) {
  /** @type {(textContent: string) => HTMLElement} */
  const code = (textContent) => Object.assign(document.createElement("code"), { textContent });
  const parts = (element.textContent ?? "").split(/`([^`]+)`/);
  element.replaceChildren(...parts.map((part, at) => (at % 2 ? code(part) : part)));
}

/** Puts a nest in the document, in place of the last. @param {string} nest @returns {void} */
function showNest(nest) {
  shownNest = nest;
  view.replaceChildren(one(`#nest-${nest}`).content.cloneNode(true));
  all(".prose", view).forEach(typeset);
  restoreArrows();
  one("main").scrollTop = 0;
}

/** Shows what the address names: `#loop-NEST-POSITION`, and after a colon perhaps a line. @returns {void} */
function showLoop() {
  const [, address, line] = location.hash.match(/^(.*?)(?::(\d+))?$/) ?? [];
  const link = address ? links.find((next) => next.hash === address) : links[0];
  if (location.hash !== passedBy) passedBy = "";
  one("#overview [aria-current]")?.removeAttribute("aria-current");
  link?.setAttribute("aria-current", "true");
  placeTabStop();
  one("#lost").hidden = Boolean(link) || !address;
  one("#lost code").textContent = location.hash;
  view.hidden = !one("#lost").hidden;
  document.title = pageTitle;
  if (!link) return;

  const [, nest, position] = link.hash.split("-");
  document.title = `${one("h2", link.parentElement ?? link).textContent}, ${link.firstChild?.textContent?.trim()} – ${pageTitle}`;
  if (nest !== shownNest) showNest(nest);
  for (const next of all("a[data-loop], a[data-to-line]", view)) {
    const { loop = position, toLine } = next.dataset;
    next.href = `#loop-${nest}-${loop}${toLine ? `:${toLine}` : ""}`;
  }
  chooseLoop(Number(position), Number(line));
  revealInList(link);
  const isBeside = getComputedStyle(one(".code", view)).position === "sticky";
  if (isBeside) one(".card.current", view).scrollIntoView({ block: "nearest" });
  else if (line) one(".line.target", view)?.scrollIntoView({ block: "nearest" });
  else if (address && !passedBy) view.scrollIntoView();
}

/** Scrolls the list, and nothing around it. @param {HTMLElement} link @returns {void} */
function revealInList(link) {
  const list = one("#overview");
  const [outer, inner] = [list.getBoundingClientRect(), link.getBoundingClientRect()];
  if (!link.hidden) list.scrollTop += Math.max(inner.bottom - outer.bottom, 0) + Math.min(inner.top - outer.top, 0);
}

one("nav").addEventListener("keydown", (/** @type {any} */ event) => {
  const isEnter = event.key === "Enter" && event.target === filter;
  const distance = event.key === "ArrowUp" ? -1 : Number(isEnter || event.key === "ArrowDown");
  if (!distance || event.target.matches("select")) return;
  event.preventDefault();
  const shown = links.filter((link) => !link.hidden);
  const next = shown[shown.indexOf(event.target) + distance];
  if (next) {
    const replaces = Boolean(passedBy) && event.target !== filter;
    passedBy = isEnter ? "" : next.hash;
    location[replaces ? "replace" : "assign"](next.hash);
  }
  (next ?? (distance < 0 ? filter : undefined))?.focus();
});
one("#overview").addEventListener("click", () => (passedBy = ""));
view.addEventListener("click", (/** @type {any} */ { target }) => {
  if (!target.matches(".jump")) return;
  one(".change", view).focus({ preventScroll: true });
  one(".change", view).scrollIntoView();
});
view.addEventListener("click", async (/** @type {any} */ { target }) => {
  if (!target.matches(".pragma button")) return;
  const pragma = target.previousElementSibling;
  all(".pragma button", view).forEach((button) => (button.textContent = "Copy"));
  try {
    await navigator.clipboard.writeText(`${pragma.textContent}\n`);
    target.textContent = "Copied";
  } catch {
    // The browser refuses, as it does on a page that is served without TLS.
    getSelection()?.selectAllChildren(pragma);
    target.textContent = "Selected";
  }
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
  remember("theme", style.colorScheme);
});
one("nav header").addEventListener("input", applyFilter);
addEventListener("hashchange", showLoop);
addEventListener("pageshow", applyFilter);
document.documentElement.style.colorScheme = recall("theme");
applyFilter();
showLoop();
