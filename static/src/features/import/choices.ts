// A table on its way to the board: the choices to send, and what the server's preview then gives.

import { LIMITS } from "../../model/declared.gen";
import { type Doc, type Label, same, type Token } from "../../model/doc";
import { loadBoard } from "../../model/edits";
import type { Preview } from "../../model/replies.gen";
import { lendSettings } from "../../model/settings";

export type MenuName = "x" | "y" | "label" | "red" | "green";
export type Choice = MenuName | "sheet" | "header" | "skip_gaps";
/** The server guesses what is absent or empty. */
export type Choices = Partial<Record<Choice, string>>;

const COLUMN_MENUS: MenuName[] = ["x", "y", "label"];
const CLASS_MENUS: MenuName[] = ["red", "green"];

/** The choices after one changes. Picking what another menu holds swaps the two. */
export function withChoice(choices: Choices, shown: Preview, name: Choice, value: string): Choices {
  if (name === "sheet") return { sheet: value };
  if (name === "header") return { sheet: shown.sheet ?? "", header: value };
  const next = { ...choices };
  for (const menu of [...COLUMN_MENUS, ...CLASS_MENUS]) next[menu] = `${shown[menu] ?? ""}`;
  const peers = [COLUMN_MENUS, CLASS_MENUS].find((menus) => menus.some((menu) => menu === name));
  const clash = peers?.find((menu) => next[menu] === value);
  if (clash) next[clash] = next[name] === "none" ? "" : next[name];
  next[name] = value;
  return next.label === `${shown.label}` ? next : { ...next, red: "", green: "" };
}

export const queryOf = (choices: Choices) =>
  new URLSearchParams(Object.entries(choices).filter(([, value]) => value));

export function tokensOf({ tokens, held }: Preview): Token[] {
  const testSet = new Set(held);
  return (tokens as [number, number, Label][]).map(([x, y, label], i) =>
    held && label !== null ? { x, y, label, held: testSet.has(i) } : { x, y, label },
  );
}

/** Other columns or classes would silently take on the board's names. */
export const suitsBoard = ({ tokens, names }: Doc, preview: Preview) =>
  tokens.length > 0 && (!names || !preview.names || same(names, preview.names));

export const hasRoom = (doc: Doc, preview: Preview) =>
  doc.tokens.length + preview.tokens.length <= LIMITS.tokens;

/** More rows of the data on the board are trained as it is. */
export const suggestsStandardising = (doc: Doc, preview: Preview) =>
  preview.standardize ||
  (doc.settings.standardize && doc.names !== null && same(doc.names, preview.names));

export const importBoard = (doc: Doc, preview: Preview, standardize: boolean, title: string): Doc =>
  loadBoard(doc, {
    tokens: tokensOf(preview),
    names: preview.names,
    settings: { standardize },
    holdOut: preview.hold_out,
    title,
  });

export function addToBoard(doc: Doc, preview: Preview, standardize: boolean): Doc {
  const names = doc.names ?? preview.names;
  // A test set that comes with the table takes none of the tokens that were training.
  const bringsTestSet = !doc.holdOut && preview.hold_out > 0;
  const present = bringsTestSet
    ? doc.tokens.map((token) => ({ ...token, held: false }))
    : doc.tokens;
  return {
    ...(standardize === doc.settings.standardize ? doc : lendSettings(doc, { standardize })),
    tokens: present.concat(tokensOf(preview)),
    names,
    holdOut: doc.holdOut || preview.hold_out,
    // A board with names has no control for the target line.
    target: names && doc.target ? { ...doc.target, shown: false } : doc.target,
  };
}
