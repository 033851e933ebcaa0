// What the page's other scripts share. All are joined into one, in the order that render.rs lists.

/** @type {(selector: string, root?: ParentNode) => any} */
const one = (selector, root = document) => root.querySelector(selector);
/** @type {(selector: string, root?: ParentNode) => any[]} */
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

/** Holds the one nest that is in the document. @type {HTMLElement} */
const view = one("#nest");

/** The reader's choices, for this visit if the browser stores nothing. @type {Map<string, string>} */
const choices = new Map();

/** @param {string} name @param {string} value @returns {void} */
function remember(name, value) {
  choices.set(name, value);
  try {
    localStorage.setItem(`polly-rs ${name}`, value);
  } catch {
    // Storage is switched off.
  }
}

/** @param {string} name @returns {string} */
function recall(name) {
  try {
    return choices.get(name) ?? localStorage.getItem(`polly-rs ${name}`) ?? "";
  } catch {
    return "";
  }
}
