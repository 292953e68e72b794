// Changing settings so that they stay fit for each other.

import { LIMITS, type Settings } from "./declared.gen";
import { type Doc, same } from "./doc";
import { featureValues } from "./features";
import { RULES } from "./rules/table.gen";

export const ruleOf = ({ rule }: Settings) => RULES[rule];

export const isStepRule = (settings: Settings) => ruleOf(settings).family === "step";

export const isNetwork = (settings: Settings) => ruleOf(settings).family === "network";

export const costFunction = (settings: Settings) => ruleOf(settings).cost(settings);

/** Its cost has no ceiling, so too high a rate makes it diverge. */
export const canOvershoot = (settings: Settings) => ruleOf(settings).activation === "linear";

/** What the model takes in, each hidden layer, then its one output. */
export const layerSizes = (settings: Settings, inputs = 2) => [
  settings.features?.length ?? inputs,
  ...(isNetwork(settings) ? settings.hidden : []),
  1,
];

export function weightCount(settings: Settings) {
  const sizes = layerSizes(settings);
  return sizes.slice(1).reduce((count, neurons, i) => count + neurons * (sizes[i] + 1), 0);
}

/** The highest iteration limit that the server accepts. */
export function mostIterations({ tokens, settings }: Doc) {
  const weights = weightCount(settings);
  const perSnapshot = weights * (ruleOf(settings).wanders ? 2 : 1) + 3;
  const byWork = LIMITS.work / (Math.max(tokens.length, 1) * weights);
  return Math.floor(Math.min(LIMITS.iterations, byWork, LIMITS.replyNumbers / perSnapshot - 1));
}

/** A rate that learns briskly with these settings' rule, and does not diverge. */
export function suitedRate({ tokens, settings }: Doc) {
  const { usualRate } = ruleOf(settings);
  if (isNetwork(settings) && tokens.length <= 10) return 0.2;
  if (ruleOf(settings).family !== "smooth" || settings.standardize) return usualRate;
  // Adaline overshoots once η·‖x‖² passes 2; the sigmoid's gentler slope allows more.
  const longest = tokens.reduce(
    (most, { x, y }) => Math.max(most, Math.hypot(1, ...featureValues(settings.features, x, y))),
    1,
  );
  const share = Math.min(1, 100 * 10 ** Math.floor(-2 * Math.log10(longest)));
  return Number((share * usualRate).toPrecision(1));
}

function withFittingStart(settings: Settings): Settings {
  const misfit = Array.isArray(settings.start) && settings.start.length !== weightCount(settings);
  return misfit ? { ...settings, start: "random" } : settings;
}

/** Rules of one kind learn well at the same rate. */
const kindOf = (settings: Settings) => (isStepRule(settings) ? "step" : settings.rule);

/**
 * Another kind of rule brings the rate that it last had, or else one that suits it.
 * @param settings with the new rule
 */
function arrivingAt(doc: Doc, settings: Settings): Partial<Settings> {
  const { rate = suitedRate({ ...doc, settings }), start } = doc.aside[kindOf(settings)] ?? {};
  // From zeros every hidden neuron would learn the same thing.
  if (isNetwork(settings)) return { rate, start: start ?? "random" };
  return isNetwork(doc.settings) && start ? { rate, start } : { rate };
}

export function changeSettings(doc: Doc, changes: Partial<Settings>): Doc {
  const old = doc.settings;
  let { aside } = doc;
  let settings = { ...old, ...changes };
  if (kindOf(settings) !== kindOf(old)) {
    const own = old.rate === suitedRate(doc) ? {} : { rate: old.rate };
    aside = { ...aside, [kindOf(old)]: { ...own, start: old.start } };
    settings = { ...old, ...arrivingAt(doc, settings), ...changes };
  } else if (changes.features !== undefined && canOvershoot(settings)) {
    settings.rate = Math.min(settings.rate, suitedRate({ ...doc, settings }));
  }
  settings = withFittingStart(settings);
  return same(settings, old) ? doc : { ...doc, settings, aside };
}

/** Changes that belong to this board alone, and go when it does. */
export function lendSettings(doc: Doc, changes: Partial<Settings>): Doc {
  const changed = changeSettings(doc, changes);
  const lent = Object.keys(changes);
  const before = { ...pick(doc.settings, lent), ...doc.loan?.before };
  return { ...changed, loan: { before, brought: { ...doc.loan?.brought, ...changes } } };
}

/**
 * Give back what the last board brought, but for what the user has changed since, then take on
 * the next board's.
 */
export function borrowSettings(
  { settings, loan, aside }: Doc,
  wanted: Partial<Settings>,
): Pick<Doc, "settings" | "loan" | "aside"> {
  const untouched = Object.entries(loan?.brought ?? {})
    .filter(([name, value]) => same(settings[name as keyof Settings], value))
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

const pick = (settings: Partial<Settings>, names: string[]): Partial<Settings> =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => names.includes(name)));
