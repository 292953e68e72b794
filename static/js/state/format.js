// The saved form of an experiment, shared by files, links and browser storage.
// docs/formats.md describes it. A field or a setting that is missing has its default, so only a
// change to an existing field needs a new VERSION, with a migration from the one before.

import { BLANK, DEFAULTS, LIMITS, newId } from "./doc.js";
import { FEATURES } from "./features.js";
import { dealt } from "./test-set.js";

/** @import { Doc, Settings, Token } from "./doc.js" */
/** @import { Saved } from "./lab.js" */
/** @typedef {(value: any) => boolean} Check */

const FORMAT = "perceptron-lab";
const VERSION = 1;

export class FormatError extends Error {}

/** @type {(least: number, most: number) => Check} */
const number = (least, most) => (value) =>
  typeof value === "number" && value >= least && value <= most;
/** @type {(least: number, most: number) => Check} */
const integer = (least, most) => (value) => Number.isInteger(value) && number(least, most)(value);
/** @type {(...values: unknown[]) => Check} */
const oneOf =
  (...values) =>
  (value) =>
    values.includes(value);
/** @type {(...checks: Check[]) => Check} */
const either =
  (...checks) =>
  (value) =>
    checks.some((check) => check(value));
/** @type {(check: Check, least: number, most: number) => Check} */
const list = (check, least, most) => (value) =>
  Array.isArray(value) && number(least, most)(value.length) && value.every(check);
/** @type {(fields: Record<string, Check>) => Check} */
const someOf = (fields) => (value) =>
  value?.constructor === Object &&
  Object.keys(value).every((name) => Object.hasOwn(fields, name) && fields[name](value[name]));
/** @type {(fields: Record<string, Check>) => Check} */
const allOf = (fields) => (value) =>
  someOf(fields)(value) && Object.keys(value).length === Object.keys(fields).length;
/** @type {(check: Check) => Check} */
const orNull = (check) => either(oneOf(null), check);

const flag = oneOf(true, false);
const sized = number(-LIMITS.magnitude, LIMITS.magnitude);
const unit = oneOf("iteration", "update", "token");
/** @type {Check} */
const name = (value) => typeof value === "string" && [...value].length <= LIMITS.name;
/** @type {Check} */
const token = (row) =>
  list(() => true, 3, 4)(row) && sized(row[0]) && sized(row[1]) && oneOf(0, 1, null)(row[2]);

/** @type {Record<keyof Settings, Check>} */
export const SETTING_CHECKS = {
  rule: oneOf("perceptron", "pocket", "averaged", "adaline", "sigmoid", "network"),
  formula: oneOf("zero-one", "plus-minus", "label"),
  tie: oneOf("green", "red", "mistake"),
  rate: number(Number.MIN_VALUE, LIMITS.magnitude),
  iterations: integer(1, LIMITS.iterations),
  stop_early: flag,
  start: either(oneOf("random", "zeros"), list(Number.isFinite, 2, 1000)),
  order: oneOf("given", "shuffled"),
  seed: integer(0, 2 ** 32 - 1),
  bias: flag,
  standardize: flag,
  batch: either(oneOf("all"), integer(1, Number.MAX_SAFE_INTEGER)),
  cost: oneOf("squared", "cross-entropy"),
  features: orNull(list(oneOf(...Object.keys(FEATURES)), 1, 8)),
  hidden: list(integer(1, 8), 1, 3),
  activation: oneOf("tanh", "sigmoid", "relu"),
};

/** @type {Record<string, Check>} */
const FIELDS = {
  title: name,
  tokens: list(token, 0, LIMITS.tokens),
  held: orNull(list(integer(0, LIMITS.tokens), 0, LIMITS.tokens)),
  settings: someOf(SETTING_CHECKS),
  pinned: orNull(someOf(SETTING_CHECKS)),
  aside: (value) =>
    value?.constructor === Object && Object.values(value).every(someOf(SETTING_CHECKS)),
  loan: orNull(allOf({ before: someOf(SETTING_CHECKS), brought: someOf(SETTING_CHECKS) })),
  target: orNull(allOf({ weights: list(Number.isFinite, 3, 3), shown: flag, chosen: flag })),
  names: orNull(allOf({ x: name, y: name, red: name, green: name })),
  snap: flag,
  zoomed: flag,
  holdOut: number(0, 0.5),
  showMargin: flag,
  showUnseen: flag,
  learning: flag,
  place: either(
    oneOf("end"),
    allOf({ iteration: integer(0, LIMITS.iterations), by: unit, count: integer(0, LIMITS.tokens) }),
  ),
  unit,
  hand: orNull(list(Number.isFinite, 2, 9)),
};

/** @param {Saved} saved */
export function toJson({ doc: { id: _, ...doc }, ...slider }) {
  const tokens = doc.tokens.map(({ x, y, label, auto }) => [x, y, label, ...(auto ? [1] : [])]);
  const held = doc.tokens.flatMap((token, place) => (token.held ? [place] : []));
  return JSON.stringify({ format: FORMAT, version: VERSION, ...doc, ...slider, tokens, held });
}

/** @param {string} text @param {object} [overrides] fields that were kept apart from it @returns {Saved} */
export function fromJson(text, overrides) {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new FormatError("It is not valid JSON.");
  }
  if (data?.format !== FORMAT) throw new FormatError("It is not a Perceptron Lab experiment.");
  if (data.version > VERSION) throw new FormatError("It was saved by a newer Perceptron Lab.");
  const whole = { ...BLANK, ...unlearned(BLANK), tokens: null, held: null, ...data, ...overrides };
  for (const [field, check] of Object.entries({ version: oneOf(VERSION), ...FIELDS })) {
    if (!check(whole[field])) throw new FormatError(`Its field “${field}” is damaged.`);
  }
  const { learning, place, unit, hand, held, ...fields } = /** @type {any} */ (
    Object.fromEntries(Object.keys(FIELDS).map((field) => [field, whole[field]]))
  );
  const heldPlaces = held && fields.holdOut ? new Set(held) : null;
  /** @type {(row: any[], place: number) => Token} */
  const tokenFrom = ([x, y, label, auto], place) => ({
    x,
    y,
    label,
    auto: auto === 1,
    held: heldPlaces?.has(place),
  });
  /** @type {Doc} */
  const doc = {
    ...BLANK,
    ...fields,
    id: newId(),
    tokens: fields.tokens.map(tokenFrom),
    settings: { ...DEFAULTS, ...fields.settings },
    pinned: fields.pinned && { ...DEFAULTS, ...fields.pinned },
  };
  return { doc: dealt(doc), learning, place, unit, hand };
}

/** A board as it is before Learn. @param {Saved["doc"]} doc @returns {Saved} */
export const unlearned = (doc) => ({
  doc,
  learning: false,
  place: "end",
  unit: "iteration",
  hand: null,
});
