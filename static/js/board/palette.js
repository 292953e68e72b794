// The colours of base.css, for drawing with.

import { signal } from "../../vendor/signals.js";

const NAMES = /** @type {const} */ ([
  "card",
  "ink",
  "muted",
  "rule",
  "accent",
  "green",
  "red",
  "grey",
  "orange",
  "orange-ink",
  "pin",
]);

/** @typedef {Record<(typeof NAMES)[number], string>} Palette */

function read() {
  const style = getComputedStyle(document.documentElement);
  const colours = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return /** @type {Palette} */ (Object.fromEntries(colours));
}

export const palette = signal(read());

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  palette.value = read();
});

/** @param {string} colour as #rrggbb */
export const channels = (colour) =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
