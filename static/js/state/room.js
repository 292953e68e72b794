// A live room as one member sees it, kept fresh by short conditional polls.
// All that the member does goes through the outbox, one action at a time.

import { batch, computed, effect, signal } from "../../vendor/signals.js";
import { ApiError, send } from "../api.js";
import { createOutbox } from "./outbox.js";
import { foresee, isReplacedBy, requestFor } from "./room-actions.js";

/** @import { Role } from "./keys.js" */
/** @import { Entry } from "./outbox.js" */
/** @import { Action, RoomRequest } from "./room-actions.js" */

/** @typedef {{id: number, student: number, x: number, y: number, label: 0 | 1, name: string | null}} RoomToken */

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
 * @property {RoomToken[] | null} tokens the board as it was at the reveal
 */

/**
 * @typedef {object} RoomView
 * @property {number} revision
 * @property {boolean} frozen
 * @property {number} tokens_each
 * @property {number | null} you
 * @property {number[]} students
 * @property {RoomToken[]} tokens
 * @property {Vote | null} vote
 * @property {number} last_action
 * @property {string | null} fault
 */

const RETRY_MS = 1000;
/** A phone that drops off the Wi-Fi leaves a request hanging, not failed. */
const TIMEOUT_MS = 5000;
/** After an outage a reveal waits this long, so that ballots queued on phones get in first. */
const CATCH_UP_MS = 3000;

/** `crypto.randomUUID` is missing on plain HTTP; this is not. */
export const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {Role} role @param {string} code
 * @param {string} key the teacher's secret or a student's key
 * @param {(sentence: string) => void} refused hears why an action was not taken
 */
export function createRoom(role, code, key, refused) {
  const outbox = createOutbox(role, code);
  const served = signal(/** @type {RoomView | null} */ (null));
  /** Why the room is over for this member. */
  const gone = signal(/** @type {string | null} */ (null));
  // Apart, because a full disk stops changes and lets polls through.
  const pollTrouble = signal(/** @type {string | null} */ (null));
  const sendTrouble = signal(/** @type {string | null} */ (null));
  /** Trouble that the rest of the class is likely to share. */
  const outage = computed(() => pollTrouble.value ?? served.value?.fault ?? null);
  const trouble = computed(() => (gone.value ? null : (outage.value ?? sendTrouble.value)));
  const waiting = computed(() => outbox.entries.value.map(({ action }) => action));
  let tag = "";
  let sending = false;
  // An action left over from before a reload tells of an outage too.
  let outageEnded = waiting.value.length ? performance.now() : Number.NEGATIVE_INFINITY;
  effect(() => {
    if (!outage.value) return;
    return () => {
      outageEnded = performance.now();
    };
  });

  /**
   * One try. Gives the reply, the refusal, or null if the request should be made again.
   * @param {RoomRequest} request @param {Record<string, string>} headers
   * @param {typeof pollTrouble} report
   */
  async function call([method, path, body], headers, report) {
    try {
      const reply = await send(`rooms/${encodeURIComponent(code)}${path}`, {
        method,
        body,
        headers: { ...headers, Authorization: `Bearer ${key}` },
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      report.value = null;
      return reply;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if ([401, 404, 410].includes(error.status)) end(error.message);
      const passing = error.passing || error.status >= 500;
      report.value = passing ? error.message : null;
      return passing ? null : error;
    }
  }

  /** @param {string} why */
  function end(why) {
    gone.value = why;
    outbox.settleUpTo(Number.POSITIVE_INFINITY);
  }

  /** Returns whether the view is now up to date. */
  async function refresh() {
    const reply = await call(["GET", ""], tag ? { "If-None-Match": tag } : {}, pollTrouble);
    if (!reply || reply instanceof ApiError) return false;
    if (reply.status === 304) return true;
    /** @type {RoomView} */
    const fresh = JSON.parse(reply.text);
    if (fresh.revision < (served.value?.revision ?? 0)) return true;
    tag = reply.headers.get("ETag") ?? "";
    batch(() => {
      served.value = fresh;
      outbox.settleUpTo(fresh.last_action);
    });
    return true;
  }

  /** Returns whether the action is over. @param {Entry} entry */
  async function deliver({ number, action }) {
    if (waiting.value.slice(1).some((later) => isReplacedBy(action, later))) return true;
    const catchingUp = outage.value || performance.now() - outageEnded < CATCH_UP_MS;
    if (action.kind === "reveal" && catchingUp) {
      if (pollTrouble.value) sendTrouble.value = null;
      return false;
    }
    const reply = await call(requestFor(action), { "Action-Number": `${number}` }, sendTrouble);
    if (!reply) return false;
    if (!(reply instanceof ApiError)) return refresh();
    if (!gone.value) refused(reply.message);
    return true;
  }

  async function flush() {
    if (sending || !served.value) return;
    sending = true;
    outbox.gather();
    while (!gone.value && outbox.entries.value.length) {
      const [first] = outbox.entries.value;
      if (await deliver(first)) outbox.settleUpTo(first.number);
      else await pause(RETRY_MS);
    }
    sendTrouble.value = null;
    sending = false;
  }

  async function join() {
    let reply = await call(["PUT", "/me"], {}, pollTrouble);
    while (!reply) {
      await pause(RETRY_MS);
      reply = await call(["PUT", "/me"], {}, pollTrouble);
    }
    if (reply instanceof ApiError) end(reply.message);
  }

  return {
    /** The room with this member's waiting actions already done. */
    view: computed(() => served.value && waiting.value.reduce(foresee, served.value)),
    waiting,
    gone,
    trouble,
    /** @param {Action} action */
    act(action) {
      if (gone.peek()) return;
      outbox.add(action);
      // Not inside the caller's effect, which would come to depend on all that sending reads.
      queueMicrotask(flush);
    },
    /** Join, and keep in step until the room is gone. @param {number} interval in milliseconds */
    async attend(interval) {
      if (role === "student") await join();
      while (!gone.value) {
        if (await refresh()) flush();
        await pause(interval);
      }
    },
  };
}

/** @typedef {ReturnType<typeof createRoom>} Room */
