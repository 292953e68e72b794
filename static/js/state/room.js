// A live room as one member sees it, kept fresh by short conditional polls.

import { signal } from "../../vendor/signals.js";
import { ApiError, send } from "../api.js";

/** @import { Options } from "../api.js" */

/**
 * @typedef {object} Vote
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {number} cast
 * @property {0 | 1 | null} mine
 * @property {boolean} revealed
 * @property {number | null} green
 * @property {0 | 1 | null} kraken
 */

/**
 * @typedef {object} RoomView
 * @property {number} revision
 * @property {boolean} frozen
 * @property {number} tokens_each
 * @property {number | null} you
 * @property {number[]} students
 * @property {{id: number, student: number, x: number, y: number, label: 0 | 1, name: string | null}[]} tokens
 * @property {Vote | null} vote
 */

const RETRY_MS = 1000;
/** A phone that drops off the Wi-Fi leaves a request hanging, not failed. */
const TIMEOUT_MS = 5000;

/** `crypto.randomUUID` is missing on plain HTTP; this is not. */
export const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {string} code @param {string} key the teacher's secret or a student's key */
export function createRoom(code, key) {
  const view = signal(/** @type {RoomView | null} */ (null));
  /** Why the room is over for this member. */
  const gone = signal(/** @type {string | null} */ (null));
  const trouble = signal(/** @type {string | null} */ (null));
  let tag = "";

  /** Every request to a room can be repeated safely, so each is, until it gets an answer.
   * @param {string} path @param {Options} options */
  async function call(path, options) {
    const headers = { ...options.headers, Authorization: `Bearer ${key}` };
    while (true) {
      try {
        const signal = AbortSignal.timeout(TIMEOUT_MS);
        const reply = await send(`rooms/${encodeURIComponent(code)}${path}`, {
          ...options,
          headers,
          signal,
        });
        trouble.value = null;
        return reply;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if ([401, 404, 410].includes(error.status)) gone.value = error.message;
        if (!error.passing) throw error;
        trouble.value = error.message;
        await pause(RETRY_MS);
      }
    }
  }

  async function refresh() {
    const reply = await call("", { headers: tag ? { "If-None-Match": tag } : {} });
    if (reply.status === 304) return;
    /** @type {RoomView} */
    const fresh = JSON.parse(reply.text);
    if (fresh.revision < (view.value?.revision ?? 0)) return;
    tag = reply.headers.get("ETag") ?? "";
    view.value = fresh;
  }

  return {
    view,
    gone,
    trouble,
    /** Resolves once the view shows what it did. @param {string} method @param {string} path @param {object} [body] */
    async act(method, path, body) {
      await call(path, { method, body });
      await refresh();
    },
    /** @param {number} interval in milliseconds */
    async watch(interval) {
      while (!gone.value) {
        await refresh().catch((error) => {
          if (!(error instanceof ApiError)) throw error;
          trouble.value = error.message;
        });
        await pause(interval);
      }
    },
  };
}

/** @typedef {ReturnType<typeof createRoom>} Room */
