// A scrolling table that makes only the rows in sight, so it is as quick with 20,000 as with 20.

import { effect, signal } from "../../vendor/signals.js";
import { html } from "../dom.js";
import { isShowing } from "./fields.js";

const ROWS_MADE = 22;
const ROWS_ABOVE = 5;

/**
 * @param {HTMLElement} sheet holds the header row
 * @param {() => number} count
 * @param {(index: number, row: HTMLElement) => () => void} build fills a row, and returns what
 *   refreshes it; the signals read there are followed
 */
export function mountSheet(sheet, count, build) {
  const body = html("div", { role: "rowgroup" });
  sheet.append(body);
  const showing = isShowing(sheet);
  const first = signal(0);
  /** @type {Map<number, {row: HTMLElement, refresh: () => void}>} */
  const made = new Map();
  const rowHeight = () => body.offsetHeight / count() || 1;
  function follow() {
    first.value = Math.max(0, Math.floor(sheet.scrollTop / rowHeight()) - ROWS_ABOVE);
  }
  sheet.addEventListener("scroll", follow);

  effect(() => {
    if (!showing.value) return;
    const total = count();
    const from = Math.max(0, Math.min(first.value, total - ROWS_MADE));
    const to = Math.min(from + ROWS_MADE, total);
    body.style.setProperty("--rows", `${total}`);
    sheet.ariaRowCount = `${total + 1}`;
    for (const [index, { row }] of made) {
      if (index >= from && index < to) continue;
      made.delete(index);
      row.remove();
    }
    // Last first, so that each new row has its successor to go before, and Tab follows the order.
    for (let index = to - 1; index >= from; index--) {
      if (!made.has(index)) {
        const row = html("div", { class: "sheet-row", role: "row", "aria-rowindex": index + 2 });
        row.style.setProperty("--index", `${index}`);
        body.insertBefore(row, made.get(index + 1)?.row ?? null);
        made.set(index, { row, refresh: build(index, row) });
      }
      made.get(index)?.refresh();
    }
  });

  return {
    showing,
    /** Scroll a row into sight, and return it. @param {number} index */
    reveal(index) {
      const [top, height] = [index * rowHeight(), rowHeight()];
      const least = top + 2.2 * height - sheet.clientHeight;
      sheet.scrollTop = Math.min(Math.max(sheet.scrollTop, least), top);
      follow();
      return made.get(index)?.row;
    },
  };
}
