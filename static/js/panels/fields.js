// Tying form controls to state.

import { computed, effect, signal } from "../../vendor/signals.js";
import { byId, html, input, select } from "../dom.js";
import { dismiss, notify } from "./notice.js";

/** @param {string} id @param {() => boolean} read @param {(checked: boolean) => void} write */
export function bindCheck(id, read, write) {
  const box = input(id);
  effect(() => {
    box.checked = read();
  });
  box.addEventListener("change", () => write(box.checked));
}

/** @param {string} id @param {() => string} read @param {(value: string) => void} write */
export function bindSelect(id, read, write) {
  const menu = select(id);
  effect(() => {
    menu.value = read();
  });
  menu.addEventListener("change", () => write(menu.value));
}

/**
 * Take a field's text when it is entered. A refusal is said in words, and the field goes back to
 * the value that is really in force.
 * @param {HTMLInputElement} field @param {() => string} read
 * @param {(text: string) => string | undefined | void} write returns a sentence to refuse the text
 */
export function onEntered(field, read, write) {
  field.addEventListener("change", () => {
    dismiss();
    const refusal = write(field.value);
    if (refusal) notify(refusal, { brief: true });
    field.value = read();
  });
}

/** @param {string} id @param {() => string} read @param {Parameters<typeof onEntered>[2]} write */
export function bindText(id, read, write) {
  const field = input(id);
  const text = computed(read);
  effect(() => {
    field.value = text.value;
  });
  onEntered(field, read, write);
}

/** @param {string} id @param {() => unknown} condition */
export function showWhen(id, condition) {
  const element = byId(id);
  const shown = computed(() => Boolean(condition()));
  effect(() => {
    element.toggleAttribute("hidden", !shown.value);
  });
}

/** @param {HTMLSelectElement} menu @param {[string, string][]} options value and text @param {string} chosen */
export function setOptions(menu, options, chosen) {
  menu.replaceChildren(...options.map(([value, text]) => html("option", { value }, text)));
  menu.value = chosen;
}

/** Whether an element is laid out at all. Panels do no work while they are not. @param {Element} element */
export function isShowing(element) {
  const showing = signal(false);
  new ResizeObserver(([{ contentRect }]) => {
    showing.value = contentRect.width > 0;
  }).observe(element);
  return showing;
}

/** @param {string} id */
export function isOpen(id) {
  const details = byId(id, HTMLDetailsElement);
  const open = signal(details.open);
  details.addEventListener("toggle", () => {
    open.value = details.open;
  });
  return open;
}
