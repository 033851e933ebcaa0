// The source of a nest: which loop stands out, and which lines are in view.

/** A listing with more lines is folded round the chosen loop. */
const LONG = 28;
/** A loop with more lines shows only its start and its end, and the lines round its marks. */
const WHOLE = 20;
const START = 8;

/** @type {(line: HTMLElement) => number} */
const numberOf = (line) => Number(line.dataset.line);

/** Makes a loop stand out, and the line `target` if that is no NaN. @param {number} position @param {number} target @returns {void} */
function chooseLoop(position, target) {
  const [listing, lines, cards] = [one(".listing", view), all(".line", view), all(".card", view)];
  const card = cards[position - 1];
  const [head, first, last] = ["head", "first", "last"].map((name) => Number(card.dataset[name]));
  cards.forEach((other) => other.classList.toggle("current", other === card));
  listing.style.setProperty("--colour", getComputedStyle(card).getPropertyValue("--colour"));
  for (const link of all("[data-loop]", listing)) {
    link.closest(".mark, .head").classList.toggle("current", Number(link.dataset.loop) === position);
  }
  for (const line of lines) {
    line.classList.toggle("chosen", first <= numberOf(line) && numberOf(line) <= last);
    line.classList.toggle("target", numberOf(line) === target);
  }

  const around = cards.filter(({ dataset }) => Number(dataset.first) <= first && last <= Number(dataset.last));
  const heads = around.map(({ dataset }) => Number(dataset.head));
  const marked = [target, ...all(".line:has(.mark.current)", listing).map(numberOf)];
  const end = last - first < WHOLE ? last : first + START;
  /** @type {(number: number) => boolean} */
  const matters = (number) =>
    (first <= number && number <= end) || number === last || heads.includes(number) || marked.some((at) => Math.abs(at - number) <= 1);
  fold(listing, lines.length > LONG ? matters : undefined);

  /** @type {(number: number) => number} */
  const top = (number) => lines.find((line) => numberOf(line) === number)?.offsetTop ?? 0;
  listing.scrollTop = Number.isNaN(target) ? top(head) - 40 : top(target) - listing.clientHeight / 2;
}

/**
 * Puts a button in place of each run of lines that do not matter, and hides the marks of the other loops.
 * @param {HTMLElement} listing @param {((number: number) => boolean) | undefined} matters @returns {void}
 */
function fold(listing, matters) {
  all(".fold", listing).forEach((button) => button.remove());
  all(".mark", listing).forEach((mark) => (mark.hidden = Boolean(matters) && !mark.matches(".current")));
  /** @type {HTMLElement[][]} */
  const runs = [[]];
  for (const part of all(":scope > *", listing)) {
    part.hidden = false;
    if (!matters || (part.matches(".line") && matters(numberOf(part)))) runs.push([]);
    else runs[runs.length - 1].push(part);
  }
  for (const run of runs.filter((parts) => parts.length > 2)) {
    const numbers = run.filter((part) => part.matches(".line")).map(numberOf);
    const button = Object.assign(document.createElement("button"), { type: "button", className: "fold" });
    button.textContent = `Show lines ${numbers[0]} to ${numbers.at(-1)}`;
    button.addEventListener("click", () => {
      run.flatMap((part) => [part, ...all(".mark", part)]).forEach((part) => (part.hidden = false));
      one(`[data-to-line="${numbers[0]}"]`, listing).focus({ preventScroll: true });
      button.remove();
    });
    run[0].before(button);
    run.forEach((part) => (part.hidden = true));
  }
}
