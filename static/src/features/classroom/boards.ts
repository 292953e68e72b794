// The tokens that a room puts on each member's board.
// While a result is up they are those of the reveal, so the line agrees with the kraken's answer.

import { type Point, same, type Token } from "../../model/doc";
import type { RoomToken, RoomView } from "../../model/replies.gen";

const grey = (spot: Point | null | undefined): Token[] =>
  spot ? [{ x: spot.x, y: spot.y, label: null }] : [];

/**
 * Each coloured token's key is its id.
 * @param proposed a grey token not yet put to the vote
 */
export function teacherBoard(view: RoomView | null, proposed: Point | null): Token[] {
  const tokens = view?.vote?.tokens ?? view?.tokens ?? [];
  return [
    ...tokens.map(({ id, x, y, label }) => ({ x, y, label, key: `${id}` })),
    ...grey(view?.vote ?? proposed),
  ];
}

/** Only the student's own tokens have a key. They are never held, so they can always be changed. */
export function studentBoard({ tokens, vote, you }: RoomView): Token[] {
  const isOwn = ({ student }: RoomToken) => student === you;
  /** In the room's order, which the line depends on. One not yet sent has id 0, and comes last. */
  const place = ({ id }: RoomToken) => id || Number.MAX_SAFE_INTEGER;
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

/** For the teacher: whether the room's tokens differ from those on show. */
export const boardHasMovedOn = ({ tokens, vote }: RoomView) =>
  Boolean(vote?.tokens) && !same(vote?.tokens, tokens);
