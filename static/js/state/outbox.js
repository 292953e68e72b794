// A student's changes that the room has not yet acknowledged. They outlast a reload.

import { signal } from "../../vendor/signals.js";
import { ApiError } from "../api.js";
import { device } from "./storage.js";

/** @import { Token } from "./doc.js" */
/** @import { Room } from "./room.js" */

/** @typedef {Record<string, Pick<Token, "x" | "y" | "label"> | null>} Changes by name; null erases */

/** @param {Room} room @param {string} code @param {(message: string) => void} refused */
export function createOutbox(room, code, refused) {
  const changes = signal(device.readJson(`outbox:${code}`, /** @type {Changes} */ ({})));
  let sending = false;

  /** @param {Changes} next */
  function keep(next) {
    device.write(`outbox:${code}`, Object.keys(next).length ? JSON.stringify(next) : null);
    changes.value = next;
  }

  async function flush() {
    const [name, token] = Object.entries(changes.value)[0] ?? [];
    if (sending || !name || room.gone.value) return;
    sending = true;
    try {
      await room.act(token ? "PUT" : "DELETE", `/me/tokens/${name}`, token ?? undefined);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      refused(error.message);
    }
    sending = false;
    const { [name]: latest, ...others } = changes.value;
    if (latest === token) keep(others);
    flush();
  }

  return {
    changes,
    flush,
    /** @param {Changes} more */
    add(more) {
      keep({ ...changes.value, ...more });
      flush();
    },
  };
}
