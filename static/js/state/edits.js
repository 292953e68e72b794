// Changes to a document's tokens and target line. Each returns a new document.

import { BLANK, newId } from "./doc.js";
import { sumAt } from "./geometry.js";
import { borrowSettings } from "./settings.js";

/** @import { Doc, Point, Settings, Target, Token } from "./doc.js" */
/** @typedef {"green" | "red" | "grey" | "line" | "erase"} Tool */

/** A spot on the line is green. @param {number[]} line @param {Point} spot */
const colourBy = (line, spot) => (sumAt(line, spot) >= -1e-9 ? 1 : 0);

/** The tokens that a target line would colour otherwise. @param {number[]} line @param {Token[]} tokens */
export const straysFrom = (line, tokens) =>
  tokens.filter((token) => token.label !== null && token.label !== colourBy(line, token));

/** @param {Token} token @param {Target | null} target @returns {Token} */
function followTarget(token, target) {
  if (!token.auto || !target) return token;
  return { ...token, label: colourBy(target.weights, token) };
}

/** @param {Doc} doc @param {Point & {key?: string}} spot @param {Tool} tool @returns {Token} */
function painted(doc, { x, y, key }, tool) {
  const label = tool === "grey" ? null : tool === "red" ? 0 : 1;
  return followTarget({ x, y, key, label, auto: tool === "line" }, doc.target);
}

/** @param {Doc} doc @param {number} index @param {Token} token @returns {Doc} */
export function replaceToken(doc, index, token) {
  const old = doc.tokens[index];
  const unchanged = old.x === token.x && old.y === token.y && old.label === token.label;
  return unchanged ? doc : { ...doc, tokens: doc.tokens.with(index, token) };
}

/** @param {Doc} doc @param {Point & {key?: string}} spot @param {Tool} tool @returns {Doc} */
export const dropToken = (doc, spot, tool) => ({
  ...doc,
  tokens: [...doc.tokens, painted(doc, spot, tool)],
});

/** @param {Doc} doc @param {number} index @param {Tool} tool */
export const recolourToken = (doc, index, tool) =>
  replaceToken(doc, index, { ...doc.tokens[index], ...painted(doc, doc.tokens[index], tool) });

/** A moved token keeps its colour, so from then on that colour is the user's own.
 * @param {Doc} doc @param {number} index @param {Point} spot */
export const moveToken = (doc, index, { x, y }) =>
  replaceToken(doc, index, { ...doc.tokens[index], x, y, auto: false });

/** @param {Doc} doc @param {number} index @returns {Doc} */
export const eraseToken = (doc, index) => ({ ...doc, tokens: doc.tokens.toSpliced(index, 1) });

/** @param {Doc} doc @param {number} from @param {number} to @returns {Doc} */
export const reorderToken = (doc, from, to) => ({
  ...doc,
  tokens: doc.tokens.toSpliced(from, 1).toSpliced(to, 0, doc.tokens[from]),
});

/** @param {Doc} doc @param {Target | null} target @returns {Doc} */
export function setTarget(doc, target) {
  if (target && target.weights === doc.target?.weights) return { ...doc, target };
  const tokens = doc.tokens.map((token) =>
    target ? followTarget(token, target) : { ...token, auto: false },
  );
  return { ...doc, target, tokens };
}

/**
 * @param {Doc} doc
 * @param {Pick<Doc, "tokens"> & Partial<Pick<Doc, "names" | "title" | "holdOut">> & {settings?: Partial<Settings>}} board
 * @returns {Doc}
 */
export function loadBoard(doc, { tokens, settings = {}, names = null, title = "", holdOut = 0 }) {
  const { snap, showMargin, showUnseen } = doc;
  const kept = { snap, showMargin, showUnseen, ...borrowSettings(doc, settings) };
  return { ...BLANK, ...kept, id: newId(), title, tokens, names, holdOut };
}

/** A target line that the user set, or is looking at. @param {Doc} doc */
export const ownTarget = ({ target }) => (target?.chosen || target?.shown ? target : null);

/** A board with a name stays whole under Boards, and an empty one takes its place. @param {Doc} doc */
export function clearBoard(doc) {
  const empty = { ...loadBoard(doc, { tokens: [] }), target: ownTarget(doc) };
  return doc.title ? empty : { ...empty, id: doc.id };
}
