// The Data tab's table of tokens, in training order.

import { computed, effect } from "../../vendor/signals.js";
import { announce, byId, html, onClick, setText, svg } from "../dom.js";
import { LIMITS } from "../state/doc.js";
import { dropToken, eraseToken, reorderToken, replaceToken } from "../state/edits.js";
import { editable, typedNumber, whole } from "../state/numbers.js";
import { cellNumber, pasteCells } from "../state/paste.js";
import { onEntered } from "./fields.js";
import { dismiss, notify } from "./notice.js";
import { mountSheet } from "./sheet.js";

/** @import { Doc, Label, Token } from "../state/doc.js" */
/** @import { Lab } from "../state/lab.js" */

/** @type {Label[]} */
const LABELS = [1, 0, null];

/** @param {string} name @param {string} d @param {() => void} action */
function iconButton(name, d, action) {
  const icon = svg(
    "svg",
    { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" },
    svg("path", { d }),
  );
  const made = html("button", { type: "button", class: "quiet", "aria-label": name }, icon);
  made.addEventListener("click", action);
  return made;
}

/** @param {Lab} lab */
export function mountTokenTable({ doc, store, pointedAt }) {
  const tokens = computed(() => doc.value.tokens);
  /** @param {number} index @param {number} control its place in the row */
  function focus(index, control) {
    const controls = sheet.reveal(index)?.querySelectorAll("input, select, button");
    const target = /** @type {HTMLElement} */ (controls?.[control] ?? byId("add-row"));
    target.focus();
    // As in a spreadsheet, typing replaces the cell.
    if (target instanceof HTMLInputElement) target.select();
  }
  /** @param {ClipboardEvent} event @param {number} index @param {number} column */
  function paste(event, index, column) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const { asColumns, asOneColumn } = pasteCells(doc.value, text, index, column);
    const pasted = asColumns ?? asOneColumn;
    // One number is pasted as text, where the caret is.
    if (!pasted || !Number.isNaN(cellNumber(text))) return;
    event.preventDefault();
    store.edit(() => pasted);
    if (asColumns && asOneColumn) offerOneColumn(asOneColumn);
  }
  /** @param {Doc} other the same paste, read the other way */
  function offerOneColumn(other) {
    const pasted = doc.value;
    notify("Each line was split into cells.", {
      action: ["Keep lines whole", () => store.edit(() => other)],
    });
    // After another edit, the other reading would undo it.
    const stop = effect(() => {
      if (doc.value === pasted) return;
      dismiss();
      stop();
    });
  }
  /** @param {number} from @param {number} to @param {number} control */
  function reorder(from, to, control) {
    store.edit((now) => reorderToken(now, from, to));
    focus(to, control);
    announce(`Moved to place ${to + 1}.`);
  }

  /** @param {number} index @param {HTMLElement} row */
  function build(index, row) {
    const name = `token ${index + 1}`;
    /** @param {Partial<Token>} changes */
    const change = (changes) =>
      store.edit((now) =>
        replaceToken(now, index, { ...now.tokens[index], ...changes, auto: false }),
      );

    const place = html("input", {
      "aria-label": `Place of ${name}`,
      inputmode: "numeric",
      value: index + 1,
    });
    onEntered(
      place,
      () => `${index + 1}`,
      (text) => {
        const to = typedNumber(text) - 1;
        if (!(to in tokens.value))
          return `A place must be a whole number from 1 to ${whole(tokens.value.length)}.`;
        reorder(index, to, 0);
      },
    );
    const coordinates = /** @type {const} */ (["x", "y"]).map((axis, j) => {
      const field = html("input", { "aria-label": `x${j + 1} of ${name}`, autocomplete: "off" });
      const read = () => editable(tokens.value[index]?.[axis] ?? 0);
      onEntered(field, read, (text) =>
        Math.abs(cellNumber(text)) <= LIMITS.magnitude
          ? change({ [axis]: cellNumber(text) })
          : `Row ${index + 1}: “${[...text].slice(0, 40).join("")}” is not plainly a number of at most 1e12.`,
      );
      return { field, read };
    });
    const options = LABELS.map(() => html("option"));
    const colour = html("select", { "aria-label": `Colour of ${name}` }, ...options);
    colour.addEventListener("change", () => change({ label: LABELS[colour.selectedIndex] }));
    const earlier = iconButton(`Move ${name} earlier`, "M10 15V5M6 9l4-4 4 4", () =>
      reorder(index, index - 1, index > 1 ? 4 : 0),
    );
    earlier.disabled = index === 0;
    const remove = iconButton(`Delete ${name}`, "M6 6l8 8M14 6l-8 8", () => {
      store.edit((now) => eraseToken(now, index));
      focus(Math.min(index, tokens.value.length - 1), 5);
    });

    const cells = [coordinates[0].field, coordinates[1].field, colour];
    cells.forEach((/** @type {HTMLElement} */ cell, column) => {
      cell.addEventListener("paste", (event) => paste(event, index, column));
      cell.addEventListener("keydown", (event) => {
        const rows = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key] ?? 0;
        if (cell === colour || !rows || !(index + rows in tokens.value)) return;
        event.preventDefault();
        focus(index + rows, column + 1);
      });
    });
    row.addEventListener("focusin", () => {
      pointedAt.value = index;
    });
    const groups = [[place], ...cells.map((cell) => [cell]), [earlier, remove]];
    row.append(...groups.map((controls) => html("div", { role: "cell" }, ...controls)));

    /** @type {Token | undefined} */
    let shownToken;
    return () => {
      const { names } = doc.value;
      const texts = [names?.green ?? "Green", names?.red ?? "Red", "Grey"];
      for (const [i, option] of options.entries()) setText(option, texts[i]);
      // Leave a half-typed number alone unless its token has changed.
      if (shownToken === tokens.value[index]) return;
      shownToken = tokens.value[index];
      for (const { field, read } of coordinates) field.value = read();
      colour.selectedIndex = LABELS.indexOf(shownToken.label);
    };
  }

  const table = byId("token-table");
  const sheet = mountSheet(table, () => tokens.value.length, build);
  table.addEventListener("focusout", () =>
    queueMicrotask(() => {
      if (!table.contains(document.activeElement)) pointedAt.value = -1;
    }),
  );
  effect(() => {
    setText(byId("column-x"), doc.value.names?.x ?? "x₁");
    setText(byId("column-y"), doc.value.names?.y ?? "x₂");
  });
  onClick("add-row", () => {
    if (tokens.value.length >= LIMITS.tokens) return;
    const last = tokens.value.at(-1);
    const spot = doc.value.names && last ? last : { x: 0, y: 0 };
    store.edit((now) => dropToken(now, spot, last?.label === 0 ? "red" : "green"));
    focus(tokens.value.length - 1, 1);
  });
}
