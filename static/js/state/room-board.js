// The tokens that a room puts on each member's board.
// While a result is up they are those of the reveal, so the line agrees with the kraken's answer.

import { same } from "./doc.js";

/** @import { Point, Token } from "./doc.js" */
/** @import { RoomToken, RoomView } from "./room.js" */

/** @param {Point | null | undefined} spot @returns {Token[]} */
const grey = (spot) => (spot ? [{ x: spot.x, y: spot.y, label: null }] : []);

/** Each coloured token's key is its id.
 * @param {RoomView | null} view @param {Point | null} proposed a grey token not yet put to the vote
 * @returns {Token[]} */
export function teacherBoard(view, proposed) {
  const tokens = view?.vote?.tokens ?? view?.tokens ?? [];
  return [
    ...tokens.map(({ id, x, y, label }) => ({ x, y, label, key: `${id}` })),
    ...grey(view?.vote ?? proposed),
  ];
}

/** Only the student's own tokens have a key. They are never held, so they can always be changed.
 * @param {RoomView} view @returns {Token[]} */
export function studentBoard({ tokens, vote, you }) {
  /** @param {RoomToken} token */
  const isOwn = ({ student }) => student === you;
  /** In the room's order, which the line depends on. One not yet sent has id 0, and comes last.
   * @param {RoomToken} token */
  const place = ({ id }) => id || Number.MAX_SAFE_INTEGER;
  const shown = [
    ...(vote?.tokens ?? tokens).filter((each) => !isOwn(each)),
    ...tokens.filter(isOwn),
  ];
  return [
    ...shown
      .sort((a, b) => place(a) - place(b))
      .map(({ x, y, label, name }) => ({ x, y, label, key: name ?? undefined })),
    ...grey(vote),
  ];
}

/** For the teacher: whether the room's tokens differ from those on show. @param {RoomView} view */
export const boardHasMovedOn = ({ tokens, vote }) =>
  Boolean(vote?.tokens) && !same(vote?.tokens, tokens);
