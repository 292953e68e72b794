// Buttons that act on a whole class. A double click presses one of them, once.

import { byId } from "../dom.js";

/** A touch screen may report a double tap as two single clicks. */
const REST_MS = 500;

let resting = false;

/** @param {boolean} rest */
function setResting(rest) {
  resting = rest;
  for (const each of document.querySelectorAll("[data-rests]")) each.ariaDisabled = `${rest}`;
}

/** All of them rest after a press, as its second click may land on one that has taken its place.
 * @param {string | HTMLElement} target @param {() => unknown} action */
export function onPress(target, action) {
  const element = typeof target === "string" ? byId(target) : target;
  element.dataset.rests = "";
  element.ariaDisabled = `${resting}`;
  element.addEventListener("click", async ({ detail }) => {
    if (resting || detail > 1) return;
    setResting(true);
    try {
      await action();
    } finally {
      setTimeout(() => setResting(false), REST_MS);
    }
  });
}
