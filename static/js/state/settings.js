// Changing settings so that they stay fit for each other.

import { LIMITS, same } from "./doc.js";
import { featureValues } from "./features.js";

/** @import { Doc, Settings } from "./doc.js" */

const SERVER_WORK = 1e9;
const REPLY_NUMBERS = 2e6;

/** @param {Settings} settings */
export const isStepRule = ({ rule }) => ["perceptron", "pocket", "averaged"].includes(rule);

/** What the model takes in, each hidden layer, then its one output.
 * @param {Settings} settings */
export const layerSizes = ({ features, rule, hidden }, inputs = 2) => [
  features?.length ?? inputs,
  ...(rule === "network" ? hidden : []),
  1,
];

/** @param {Settings} settings */
export function weightCount(settings) {
  const sizes = layerSizes(settings);
  return sizes.slice(1).reduce((count, neurons, i) => count + neurons * (sizes[i] + 1), 0);
}

/** The highest iteration limit that the server accepts. @param {Doc} doc */
export function mostIterations({ tokens, settings }) {
  const weights = weightCount(settings);
  const perSnapshot = weights * (["pocket", "averaged"].includes(settings.rule) ? 2 : 1) + 3;
  const byWork = SERVER_WORK / (Math.max(tokens.length, 1) * weights);
  return Math.floor(Math.min(LIMITS.iterations, byWork, REPLY_NUMBERS / perSnapshot - 1));
}

/** A rate that learns briskly with these settings' rule, and does not diverge. @param {Doc} doc */
export function suitedRate({ tokens, settings }) {
  if (isStepRule(settings)) return 0.01;
  if (settings.rule === "network") return tokens.length <= 10 ? 0.2 : 0.03;
  if (settings.standardize) return settings.rule === "adaline" ? 0.01 : 0.1;
  // Adaline overshoots once η·‖x‖² passes 2; the sigmoid's gentler slope allows more.
  const longest = tokens.reduce(
    (most, { x, y }) => Math.max(most, Math.hypot(1, ...featureValues(settings.features, x, y))),
    1,
  );
  const safe = Math.min(0.01, 10 ** Math.floor(-2 * Math.log10(longest)));
  return Number((settings.rule === "adaline" ? safe : 10 * safe).toPrecision(1));
}

/** @param {Settings} settings @returns {Settings} */
function withFittingStart(settings) {
  const misfit = Array.isArray(settings.start) && settings.start.length !== weightCount(settings);
  return misfit ? { ...settings, start: "random" } : settings;
}

/** Rules of one kind learn well at the same rate. @param {Settings} settings */
const kindOf = (settings) => (isStepRule(settings) ? "step" : settings.rule);

/** Another kind of rule brings the rate that it last had, or else one that suits it.
 * @param {Doc} doc @param {Settings} settings with the new rule @returns {Partial<Settings>} */
function arrivingAt(doc, settings) {
  const { rate = suitedRate({ ...doc, settings }), start } = doc.aside[kindOf(settings)] ?? {};
  // From zeros every hidden neuron would learn the same thing.
  if (settings.rule === "network") return { rate, start: start ?? "random" };
  return doc.settings.rule === "network" && start ? { rate, start } : { rate };
}

/** @param {Doc} doc @param {Partial<Settings>} changes @returns {Doc} */
export function changeSettings(doc, changes) {
  const old = doc.settings;
  let { aside } = doc;
  let settings = { ...old, ...changes };
  if (kindOf(settings) !== kindOf(old)) {
    const own = old.rate === suitedRate(doc) ? {} : { rate: old.rate };
    aside = { ...aside, [kindOf(old)]: { ...own, start: old.start } };
    settings = { ...old, ...arrivingAt(doc, settings), ...changes };
  } else if (changes.features !== undefined && settings.rule === "adaline") {
    settings.rate = Math.min(settings.rate, suitedRate({ ...doc, settings }));
  }
  settings = withFittingStart(settings);
  return same(settings, old) ? doc : { ...doc, settings, aside };
}

/** Changes that belong to this board alone, and go when it does.
 * @param {Doc} doc @param {Partial<Settings>} changes @returns {Doc} */
export function lendSettings(doc, changes) {
  const changed = changeSettings(doc, changes);
  const lent = Object.keys(changes);
  const before = { ...pick(doc.settings, lent), ...doc.loan?.before };
  return { ...changed, loan: { before, brought: { ...doc.loan?.brought, ...changes } } };
}

/**
 * Give back what the last board brought, but for what the user has changed since, then take on
 * the next board's.
 * @param {Doc} doc @param {Partial<Settings>} wanted
 * @returns {Pick<Doc, "settings" | "loan" | "aside">}
 */
export function borrowSettings({ settings, loan, aside }, wanted) {
  const untouched = Object.entries(loan?.brought ?? {})
    .filter(([name, value]) => same(settings[/** @type {keyof Settings} */ (name)], value))
    .map(([name]) => name);
  const own = { ...settings, ...pick(loan?.before ?? {}, untouched) };
  // A rate makes sense only with its rule.
  if (own.rule !== settings.rule) own.rate = loan?.before.rate ?? own.rate;
  const brought = wanted.rule ? { features: null, ...wanted } : wanted;
  const names = Object.keys(brought);
  return {
    settings: withFittingStart({ ...own, ...brought }),
    loan: names.length ? { before: pick(own, names), brought } : null,
    // What was set aside under a loan may have been the board's, and not the user's.
    aside: loan ? {} : aside,
  };
}

/** @param {Partial<Settings>} settings @param {string[]} names @returns {Partial<Settings>} */
const pick = (settings, names) =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => names.includes(name)));
