// Addresses that other devices can open, with their QR codes.

import { send } from "../api.js";
import { byId, html, input, onClick, setText } from "../dom.js";

/** Any denser, and a phone cannot read it off a screen. */
export const LONGEST_QR = 2000;

const isLoopback = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(
  location.hostname,
);

/** Where other devices reach this lab. Empty if none can. */
export const sharedOrigins = isLoopback
  ? (document.body.dataset.sharedAt ?? "").split(" ").filter(Boolean)
  : [location.origin];

export const origin = sharedOrigins[0] ?? location.origin;

export const LOCAL_ONLY = sharedOrigins.length
  ? ""
  : "This address opens only on this computer. Start the lab with --share to reach other devices.";

/** @param {string | null} text */
export async function showQr(text) {
  const picture = byId("qr", HTMLImageElement);
  const frame = byId("qr-button");
  frame.hidden = true;
  frame.onclick = () =>
    document.fullscreenElement === picture
      ? document.exitFullscreen()
      : picture.requestFullscreen?.();
  if (!text) return;
  const reply = await send("qr", { body: { text } });
  URL.revokeObjectURL(picture.src);
  picture.src = URL.createObjectURL(new Blob([reply.text], { type: "image/svg+xml" }));
  frame.hidden = false;
}

/** Plain HTTP has no `navigator.clipboard`; copying a selection works everywhere.
 * @param {string} text @param {HTMLElement} from the button that was pressed */
export function copy(text, from) {
  const field = html("textarea", { class: "unseen" }, text);
  from.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  from.focus();
  const label = from.dataset.label ?? from.textContent ?? "";
  from.dataset.label = label;
  setText(from, copied ? "Copied" : "Could not copy");
  setTimeout(() => setText(from, label), 1500);
}

export function mountCopyLink() {
  onClick("copy-link", () => copy(input("link").value, byId("copy-link")));
  input("link").addEventListener("focus", () => input("link").select());
}
