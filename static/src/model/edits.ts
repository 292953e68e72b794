// Changes to a document's tokens and target line. Each returns a new document.

import type { Settings } from "./declared.gen";
import { BLANK, type Doc, newId, type Point, type Target, type Token } from "./doc";
import { sumAt } from "./geometry";
import { spliced, withAt } from "./lists";
import { borrowSettings } from "./settings";

export type Tool = "green" | "red" | "grey" | "line" | "erase";

/** A spot on the line is green. */
const colourBy = (line: number[], spot: Point) => (sumAt(line, spot) >= -1e-9 ? 1 : 0);

/** The tokens that a target line would colour otherwise. */
export const straysFrom = (line: number[], tokens: Token[]) =>
  tokens.filter((token) => token.label !== null && token.label !== colourBy(line, token));

function followTarget(token: Token, target: Target | null): Token {
  if (!token.auto || !target) return token;
  return { ...token, label: colourBy(target.weights, token) };
}

function painted(doc: Doc, { x, y, key }: Point & { key?: string }, tool: Tool): Token {
  const label = tool === "grey" ? null : tool === "red" ? 0 : 1;
  return followTarget({ x, y, key, label, auto: tool === "line" }, doc.target);
}

export function replaceToken(doc: Doc, index: number, token: Token): Doc {
  const old = doc.tokens[index];
  const unchanged = old.x === token.x && old.y === token.y && old.label === token.label;
  return unchanged ? doc : { ...doc, tokens: withAt(doc.tokens, index, token) };
}

export const dropToken = (doc: Doc, spot: Point & { key?: string }, tool: Tool): Doc => ({
  ...doc,
  tokens: [...doc.tokens, painted(doc, spot, tool)],
});

export const recolourToken = (doc: Doc, index: number, tool: Tool) =>
  replaceToken(doc, index, { ...doc.tokens[index], ...painted(doc, doc.tokens[index], tool) });

/** A moved token keeps its colour, so from then on that colour is the user's own. */
export const moveToken = (doc: Doc, index: number, { x, y }: Point) =>
  replaceToken(doc, index, { ...doc.tokens[index], x, y, auto: false });

export const eraseToken = (doc: Doc, index: number): Doc => ({
  ...doc,
  tokens: spliced(doc.tokens, index, 1),
});

export const reorderToken = (doc: Doc, from: number, to: number): Doc => ({
  ...doc,
  tokens: spliced(spliced(doc.tokens, from, 1), to, 0, doc.tokens[from]),
});

export function setTarget(doc: Doc, target: Target | null): Doc {
  if (target && target.weights === doc.target?.weights) return { ...doc, target };
  const tokens = doc.tokens.map((token) =>
    target ? followTarget(token, target) : { ...token, auto: false },
  );
  return { ...doc, target, tokens };
}

export function loadBoard(
  doc: Doc,
  {
    tokens,
    settings = {},
    names = null,
    title = "",
    holdOut = 0,
  }: Pick<Doc, "tokens"> &
    Partial<Pick<Doc, "names" | "title" | "holdOut">> & { settings?: Partial<Settings> },
): Doc {
  const { snap, showMargin, showUnseen } = doc;
  const kept = { snap, showMargin, showUnseen, ...borrowSettings(doc, settings) };
  return { ...BLANK, ...kept, id: newId(), title, tokens, names, holdOut };
}

/** A target line that the user set, or is looking at. */
export const ownTarget = ({ target }: Doc) => (target?.chosen || target?.shown ? target : null);

/** A board with a name stays whole under Boards, and an empty one takes its place. */
export function clearBoard(doc: Doc) {
  const empty = { ...loadBoard(doc, { tokens: [] }), target: ownTarget(doc) };
  return doc.title ? empty : { ...empty, id: doc.id };
}
