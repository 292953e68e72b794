// Small helpers for finding and making elements.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!found || (kind && !(found instanceof kind))) throw new Error(`The page has no #${id}.`);
  return /** @type {any} */ (found);
}

/** @param {string} id */
export const input = (id) => byId(id, HTMLInputElement);
/** @param {string} id */
export const button = (id) => byId(id, HTMLButtonElement);
/** @param {string} id */
export const select = (id) => byId(id, HTMLSelectElement);
/** @param {string} id */
export const dialog = (id) => byId(id, HTMLDialogElement);

/** @param {string} id @param {() => void} action */
export const onClick = (id, action) => byId(id).addEventListener("click", () => action());

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string} Child strings always become text, never markup */

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {Child[]} [children]
 */
export function fill(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Like `replaceChildren`, but keeps the nodes that already fit. Restyling and laying out new ones
 * on every frame of a scrub would cost most of the frame. For content without listeners.
 * @param {Element} parent @param {Child[]} children
 */
export function patch(parent, children) {
  const wanted = children.map((child) => (typeof child === "string" ? new Text(child) : child));
  wanted.forEach((fresh, i) => {
    const old = parent.childNodes[i];
    if (!old) {
      parent.append(fresh);
    } else if (old.nodeName !== fresh.nodeName) {
      old.replaceWith(fresh);
    } else if (old instanceof Element && fresh instanceof Element) {
      if (old.isEqualNode(fresh)) return;
      for (const name of old.getAttributeNames()) {
        if (!fresh.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const name of fresh.getAttributeNames()) {
        const value = fresh.getAttribute(name) ?? "";
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      }
      patch(old, [...fresh.childNodes]);
    } else if (old.nodeValue !== fresh.nodeValue) {
      old.nodeValue = fresh.nodeValue;
    }
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** Leaves unchanged text alone, so a screen reader does not say it again.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  patch(element, text ? [text] : []);
}

/** Say something to a screen reader only. @param {string} text */
export function announce(text) {
  byId("announcer").textContent = text;
}

export const prefersCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Event} event whether it comes from a field that has its own use for keys */
export const isTyping = ({ target }) =>
  target instanceof Element &&
  target.matches("select, textarea, input:not([type=range], [type=radio], [type=checkbox])");

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
