// The saved form of an experiment, shared by files, links and browser storage.
// docs/formats.md describes it. A field or a setting that is missing has its default, so only a
// change to an existing field needs a new VERSION, with a migration from the one before.

import {
  allOf,
  type Check,
  either,
  flag,
  integer,
  list,
  number,
  oneOf,
  orNull,
  recordOf,
  someOf,
} from "./checks";
import { DEFAULTS, LIMITS, SETTING_CHECKS, type Settings } from "./declared.gen";
import { BLANK, type Doc, type Label, newId } from "./doc";
import { type Saved, UNITS, unlearned } from "./saved";
import { dealt } from "./test-set";

const FORMAT = "perceptron-lab";
const VERSION = 1;

export type Fault = "not-json" | "not-ours" | "newer" | "damaged" | "long-link" | "cut-link";

export class FormatError extends Error {
  constructor(
    readonly fault: Fault,
    readonly field = "",
  ) {
    super(fault);
  }
}

type Row = [x: number, y: number, label: Label, follows?: number];

type Fields = Omit<Doc, "id" | "tokens" | "settings" | "pinned"> &
  Omit<Saved, "doc"> & {
    tokens: Row[];
    held: number[] | null;
    settings: Partial<Settings>;
    pinned: Partial<Settings> | null;
  };

const sized = number(-LIMITS.magnitude, LIMITS.magnitude);
const finite = number(-Number.MAX_VALUE, Number.MAX_VALUE);
const unit = oneOf(...UNITS);
const name: Check = (value) => typeof value === "string" && [...value].length <= LIMITS.name;
const token: Check = (row) =>
  Array.isArray(row) &&
  row.length <= 4 &&
  sized(row[0]) &&
  sized(row[1]) &&
  oneOf(0, 1, null)(row[2]);
// A start of any size opens. The server refuses one that is too large, in words.
const settings = someOf({
  ...SETTING_CHECKS,
  start: either(SETTING_CHECKS.start, list(finite, 0, 1000)),
});

const CHECKS: Record<keyof Fields, Check> = {
  title: name,
  tokens: list(token, 0, LIMITS.tokens),
  held: orNull(list(integer(0, LIMITS.tokens), 0, LIMITS.tokens)),
  settings,
  pinned: orNull(settings),
  aside: recordOf(settings),
  loan: orNull(allOf({ before: settings, brought: settings })),
  target: orNull(allOf({ weights: list(finite, 3, 3), shown: flag, chosen: flag })),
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
  hand: orNull(list(finite, 2, 9)),
};

export function toJson({ doc: { id: _, ...doc }, ...slider }: Saved) {
  const tokens = doc.tokens.map(({ x, y, label, auto }) => [x, y, label, ...(auto ? [1] : [])]);
  const held = doc.tokens.flatMap((token, place) => (token.held ? [place] : []));
  return JSON.stringify({ format: FORMAT, version: VERSION, ...doc, ...slider, tokens, held });
}

function checkedFields(text: string, overrides?: object) {
  let data: Record<string, unknown> | null;
  try {
    data = JSON.parse(text);
  } catch {
    throw new FormatError("not-json");
  }
  if (data?.format !== FORMAT) throw new FormatError("not-ours");
  if (data.version !== VERSION) {
    throw new FormatError(Number(data.version) > VERSION ? "newer" : "damaged", "version");
  }
  const whole: Record<string, unknown> = {
    ...BLANK,
    ...unlearned(BLANK),
    tokens: null,
    held: null,
    ...data,
    ...overrides,
  };
  const entries = Object.entries(CHECKS).map(([field, check]) => {
    if (!check(whole[field])) throw new FormatError("damaged", field);
    return [field, whole[field]];
  });
  return Object.fromEntries(entries) as Fields;
}

/** `overrides` are fields that were kept apart from the text. */
export function fromJson(text: string, overrides?: object): Saved {
  const { learning, place, unit, hand, held, ...fields } = checkedFields(text, overrides);
  const heldPlaces = held && fields.holdOut ? new Set(held) : null;
  const doc = {
    ...BLANK,
    ...fields,
    id: newId(),
    tokens: fields.tokens.map(([x, y, label, follows], index) => ({
      x,
      y,
      label,
      auto: follows === 1,
      held: heldPlaces?.has(index),
    })),
    settings: { ...DEFAULTS, ...fields.settings },
    pinned: fields.pinned && { ...DEFAULTS, ...fields.pinned },
  };
  return { doc: dealt(doc), learning, place, unit, hand };
}
