// The secrets and keys that this browser holds for rooms. They never appear on a page or in a link.

import { device } from "./storage.js";

/** @typedef {"teacher" | "student"} Role */
/** @typedef {Record<string, {key: string, since: number}>} Keys by room code */

export const ROOM_MS = 24 * 60 * 60 * 1000;

/** @param {Role} role @returns {Keys} */
export function keptKeys(role) {
  const all = Object.entries(device.readJson(`${role}-keys`, /** @type {Keys} */ ({})));
  return Object.fromEntries(all.filter(([, { since }]) => Date.now() - since < ROOM_MS));
}

/** Returns whether it was kept. @param {Role} role @param {string} code @param {string | null} key null forgets */
export function keepKey(role, code, key) {
  const { [code]: _old, ...others } = keptKeys(role);
  return device.writeJson(
    `${role}-keys`,
    key ? { ...others, [code]: { key, since: Date.now() } } : others,
  );
}
