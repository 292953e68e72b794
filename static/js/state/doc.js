// The document: everything about a board that is saved, shared and undone. It is never mutated.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {0 | 1 | null} Label red, green or grey */

/**
 * @typedef {object} Token
 * @property {number} x
 * @property {number} y
 * @property {Label} label
 * @property {boolean} [auto] its colour follows the target line
 * @property {boolean} [held] in the test set; undefined until it has been dealt a side
 * @property {string} [key] its name in a class's room
 * @property {number[]} [inputs] all its inputs, in a replay of other than two
 */

/**
 * @typedef {object} Settings the experiment's fields, as the API names them
 * @property {string} rule
 * @property {string} formula
 * @property {string} tie
 * @property {number} rate
 * @property {number} iterations
 * @property {boolean} stop_early
 * @property {string | number[]} start
 * @property {string} order
 * @property {number} seed
 * @property {boolean} bias
 * @property {boolean} standardize
 * @property {number | "all"} batch
 * @property {string} cost
 * @property {string[] | null} features
 * @property {number[]} hidden
 * @property {string} activation
 */

/** @typedef {{weights: number[], shown: boolean, chosen: boolean}} Target chosen: set by the user */
/** @typedef {{x: string, y: string, red: string, green: string}} Names */
/** @typedef {{before: Partial<Settings>, brought: Partial<Settings>}} Loan */

/**
 * @typedef {object} Doc
 * @property {string} id the same through every edit, and new for each board that is opened
 * @property {string} title empty until it is named
 * @property {Token[]} tokens in training order
 * @property {Settings} settings
 * @property {Settings | null} pinned the settings of a second run to compare with
 * @property {Loan | null} loan settings that a board brought along, to give back when it goes
 * @property {Record<string, Partial<Settings>>} aside for each kind of rule left, what to come back to
 * @property {Target | null} target
 * @property {Names | null} names imported data has names, and axes fitted to it
 * @property {boolean} snap
 * @property {boolean} zoomed the view closes in on a small board, such as XOR
 * @property {number} holdOut the share of tokens held back as a test set
 * @property {boolean} showMargin
 * @property {boolean} showUnseen
 */

export const FIELD = { x: 6, y: 5 };
export const LIMITS = { tokens: 100_000, iterations: 100_000, magnitude: 1e12, name: 200 };

/** @type {Settings} */
export const DEFAULTS = {
  rule: "perceptron",
  formula: "zero-one",
  tie: "green",
  rate: 0.01,
  iterations: 1000,
  stop_early: true,
  start: "random",
  order: "given",
  seed: 0,
  bias: true,
  standardize: false,
  batch: 1,
  cost: "squared",
  features: null,
  hidden: [4],
  activation: "tanh",
};

/** @type {Doc} */
export const BLANK = {
  id: "blank",
  title: "",
  tokens: [],
  settings: DEFAULTS,
  pinned: null,
  loan: null,
  aside: {},
  target: null,
  names: null,
  snap: false,
  zoomed: false,
  holdOut: 0,
  showMargin: false,
  showUnseen: false,
};

/** @param {Label} label */
export const colourName = (label) => (label === null ? "grey" : label ? "green" : "red");

/** @param {number[]} row [x, y, label] @returns {Token} */
export const tokenFromRow = ([x, y, label]) => ({ x, y, label: label ? 1 : 0 });

/** @param {Token} token @returns {number[]} */
export const rowOf = ({ x, y, label }) => [x, y, label ?? 0];

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export const newId = () => Math.random().toString(36).slice(2);

export const randomSeed = () => Math.floor(Math.random() * 1e6);
