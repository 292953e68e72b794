// A member's actions that the room has not yet taken, in order. They outlast a reload.
//
// Each has a rising number, and a storage entry of its own, so two tabs never write over each
// other. Both may send an action; the server takes each number once.

import { signal } from "../../vendor/signals.js";
import { ROOM_MS } from "./keys.js";
import { device } from "./storage.js";

/** @import { Role } from "./keys.js" */
/** @import { Action } from "./room-actions.js" */

/** @typedef {{number: number, action: Action}} Entry */
/** @typedef {Record<string, {x: number, y: number, label: 0 | 1} | null>} Version1 null erases */

const ENTRIES = "action:";

/** @param {string} prefix */
const storedNames = (prefix) => device.namesFrom(prefix).map((rest) => prefix + rest);

/** @param {string} name */
const numberIn = (name) => Number(name.split(":").at(-1));

/** @param {Role} role @param {string} code */
export function createOutbox(role, code) {
  const prefix = `${ENTRIES}${role}:${code}:`;
  /** Held here too, as storage may be full or forbidden. */
  const entries = signal(/** @type {Entry[]} */ ([]));
  /** The number up to which all is taken or refused. */
  let settled = 0;

  /** Take in what other tabs, and this one before a reload, have left. */
  function gather() {
    const known = entries.peek();
    const found = storedNames(prefix).flatMap((name) => {
      const number = numberIn(name);
      if (number <= settled || known.some((entry) => entry.number === number)) return [];
      const action = device.readJson(name, /** @type {Action | null} */ (null));
      return action ? [{ number, action }] : [];
    });
    if (found.length) entries.value = [...known, ...found].sort((a, b) => a.number - b.number);
  }

  /** Returns whether it was stored. @param {Action} action */
  function add(action) {
    gather();
    // The time, unless the clock has been put back.
    const number = Math.max(Date.now(), settled + 1, (entries.peek().at(-1)?.number ?? 0) + 1);
    const stored = device.writeJson(`${prefix}${number}`, action);
    entries.value = [...entries.peek(), { number, action }];
    return stored;
  }

  /** @param {number} number */
  function settleUpTo(number) {
    gather();
    settled = Math.max(settled, number);
    const over = entries.peek().filter((entry) => entry.number <= settled);
    for (const entry of over) device.write(`${prefix}${entry.number}`, null);
    if (over.length) entries.value = entries.peek().slice(over.length);
  }

  function migrateVersion1() {
    const changes = device.readJson(`outbox:${code}`, /** @type {Version1} */ ({}));
    const stored = Object.entries(changes).map(([name, token]) =>
      add(token ? { ...token, kind: "put-token", name } : { kind: "erase-token", name }),
    );
    if (stored.every(Boolean)) device.write(`outbox:${code}`, null);
  }

  for (const name of storedNames(ENTRIES)) {
    const expired = Date.now() - numberIn(name) > ROOM_MS;
    if (expired && !name.startsWith(prefix)) device.write(name, null);
  }
  gather();
  if (role === "student") migrateVersion1();

  return { entries, add, gather, settleUpTo };
}
