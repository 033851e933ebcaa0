// The pictures: pointing at an instance, its details, the slider, and the kinds of arrow.

/** @type {(element: Element) => [number, number]} */
const centre = (element) => {
  const box = element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
};

/** Marks an instance and its arrows, and tells about it. @param {any} instance @returns {void} */
function select(instance) {
  const figure = instance.closest("figure");
  const name = instance.dataset.instance;
  for (const element of all(".current", figure)) element.classList.remove("current");
  const arrows = all("[data-from]", figure).filter(({ dataset }) => dataset.from === name || dataset.to === name);
  for (const element of [instance, ...arrows]) element.classList.add("current");
  one(".details", figure).textContent = one("title", instance).textContent;
}

/** The same, with the details kept on the screen. @param {any} instance @returns {void} */
function pointAt(instance) {
  const figure = instance.closest("figure");
  all("figure.active", view).filter((other) => other !== figure).forEach(leave);
  select(instance);
  figure.classList.add("active");
  placeDetails(figure);
}

/** @param {HTMLElement} figure @returns {void} */
function leave(figure) {
  figure.classList.remove("active");
  placeDetails(figure);
}

/**
 * The details stand under their picture if they can be read there. Otherwise they float at the edge of the screen that
 * is further from the instance. @param {HTMLElement} figure @returns {void}
 */
function placeDetails(figure) {
  const [details, instance] = [one(".details", figure), one("[data-instance].current", figure)];
  // The caption keeps its height meanwhile, so that nothing moves under the pointer.
  const caption = details.parentElement;
  caption.style.minHeight = `${caption.offsetHeight}px`;
  details.className = "details";
  details.removeAttribute("style");
  if (!figure.matches(".active")) return;
  const [box, [, y]] = [details.getBoundingClientRect(), centre(instance)];
  if (box.bottom <= innerHeight || y < 0 || y > innerHeight) return;
  details.classList.add("floating");
  Object.assign(details.style, { left: `${box.left}px`, width: `${box.width}px`, [y > innerHeight / 2 ? "top" : "bottom"]: 0 });
  details.classList.toggle("scrolls", details.scrollHeight > details.clientHeight);
}

/** Left and right follow the rows. @param {Element} picture @param {string} key @returns {any} */
function neighbour(picture, key) {
  const instances = all("[data-instance]", picture);
  const current = one("[data-instance].current", picture);
  if (!current) return key.startsWith("Arrow") ? instances[0] : undefined;
  const [x, y] = centre(current);
  /** @type {(sign: number) => any} */
  const nearest = (sign) => {
    const offsets = instances.map((instance) => ({ instance, dx: centre(instance)[0] - x, dy: centre(instance)[1] - y }));
    const ahead = offsets.filter(({ dy }) => sign * dy > 1);
    return ahead.sort((a, b) => Math.hypot(2 * a.dx, a.dy) - Math.hypot(2 * b.dx, b.dy))[0]?.instance ?? current;
  };
  switch (key) {
    case "ArrowLeft": return instances[instances.indexOf(current) - 1] ?? current;
    case "ArrowRight": return instances[instances.indexOf(current) + 1] ?? current;
    case "ArrowUp": return nearest(-1);
    case "ArrowDown": return nearest(1);
    case "Home": return instances[0];
    case "End": return instances.at(-1);
  }
}

/** Shows the order as far as the slider has come. @param {HTMLInputElement} slider @returns {void} */
function step(slider) {
  const figure = /** @type {HTMLElement} */ (slider.closest("figure"));
  for (const square of all("[data-rank]", figure)) square.classList.toggle("later", Number(square.dataset.rank) > slider.valueAsNumber);
  one("output", figure).textContent = `${slider.value} of ${slider.max}`;
  select(one(`[data-rank="${slider.value}"]`, figure));
  leave(figure);
}

/** @returns {void} */
function restoreArrows() {
  const hidden = recall("hidden arrows").split(" ");
  for (const box of all(".kinds input", view)) box.checked = !hidden.includes(box.value);
}

view.addEventListener("pointerover", (/** @type {any} */ { target }) => {
  const instance = target.closest("[data-instance]");
  if (instance) pointAt(instance);
});
// A finger leaves as soon as it has tapped.
view.addEventListener("pointerleave", (/** @type {any} */ { target, pointerType }) => {
  if (target.matches("figure") && pointerType !== "touch") leave(target);
}, true);
document.addEventListener("pointerdown", (/** @type {any} */ { target }) => {
  if (!target.closest("[data-instance], .details")) all("figure.active", view).forEach(leave);
});
view.addEventListener("focusout", (/** @type {any} */ { target }) => {
  if (target.matches(".picture") && !target.closest("figure:hover")) leave(target.closest("figure"));
});
for (const type of ["scroll", "resize"]) {
  addEventListener(type, (/** @type {any} */ { target }) => {
    if (!target.matches?.(".details")) all("figure.active", view).forEach(placeDetails);
  }, true);
}
view.addEventListener("keydown", (/** @type {any} */ event) => {
  if (event.key === "Escape") all("figure.active", view).forEach(leave);
  const instance = event.target.matches(".picture") && !event.altKey && neighbour(event.target, event.key);
  if (!instance) return;
  event.preventDefault();
  instance.scrollIntoView({ block: "nearest", inline: "nearest" });
  pointAt(instance);
});
view.addEventListener("input", (/** @type {any} */ { target }) => {
  if (target.matches(".slider input")) step(target);
  else remember("hidden arrows", all(".kinds input:not(:checked)", view).map((box) => box.value).join(" "));
});
