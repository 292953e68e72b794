// The arithmetic of one token shown to a model, in the chosen textbook's notation.

import { logistic } from "../../model/activations";
import type { Settings } from "../../model/declared.gen";
import type { Model } from "../../model/model";
import type { Step } from "../../model/replies.gen";
import { isStepRule, ruleOf } from "../../model/settings";
import { colourName } from "../../words/colours";
import { equalsSign, factor, shown } from "../../words/numbers";
import type { Reading } from "./reading";

export type Line = { name: string; formula?: string; words?: string };

const targetOf = (settings: Settings, label: number) =>
  label || ruleOf(settings).redTarget(settings);

const vector = (values: number[]) => `(${values.map((value) => shown(value)).join(", ")})`;

function sumLine({ model, inputs, weights, sum }: Reading): Line {
  if (model.network) return { name: "Sum", formula: shown(sum), words: "at the output neuron" };
  const products = inputs.slice(1).map((x, j) => `${factor(weights[j + 1])}·${factor(x)}`);
  const terms = [...(inputs[0] ? [shown(weights[0])] : []), ...products].join(" + ");
  const sign = equalsSign([...weights, ...inputs, sum]);
  return { name: "Sum", formula: `${terms} ${sign} ${shown(sum)}` };
}

/** The guess y, and the line that says how it follows from the sum. */
function guessOf({ model, token, sum, says }: Reading): [number, Line] {
  const { settings } = model.frame;
  const { activation } = ruleOf(settings);
  if (activation !== "step") {
    const [y, of] = activation === "linear" ? [sum, "sum"] : [logistic(sum), "σ(sum)"];
    return [y, { name: "Guess", formula: `y = ${of} ${equalsSign([y])} ${shown(y)}` }];
  }
  const side = sum > 0 ? "above 0" : sum < 0 ? "below 0" : "a tie";
  const y = targetOf(settings, says ?? Number(token.label === 0));
  const words = says === null ? "a tie is a mistake" : `${side}, so ${colourName(says)}`;
  return [y, { name: "Guess", formula: `y = ${shown(y)}`, words }];
}

function errorLine(settings: Settings, t: number, y: number): Line {
  if (ruleOf(settings).factors(settings).includes("t")) {
    return {
      name: "Error",
      formula: `t = ${shown(t)}`,
      words: t === y ? "no mistake" : "a mistake",
    };
  }
  const difference = `${shown(t)} − ${factor(y)} ${equalsSign([y])} ${shown(t - y)}`;
  return { name: "Error", formula: `t − y = ${difference}` };
}

/** The update of a rule that takes many tokens at once, or none if it takes each alone. */
function batchLines({ frame, network }: Model, step: Step): Line[] | null {
  const { batches } = ruleOf(frame.settings);
  const rate = shown(frame.settings.rate);
  if (!batches) return null;
  if (!step.batch) return [{ name: "Update", words: "waits for the end of the batch" }];
  if (network) return [{ name: "Update", formula: `−η·gradient, η = ${rate}` }];
  if (batches === "sum") {
    const { before, after } = step.training ?? step;
    const change = vector(after.map((weight, j) => weight - before[j]));
    return [{ name: "Update", formula: change, words: "the sum of the wrong tokens’ updates" }];
  }
  if (step.batch.length === 1) return null;
  const mean = vector(step.gradient ?? []);
  return [
    { name: "Slope", formula: mean, words: "the batch’s mean gradient" },
    { name: "Update", formula: `−η·gradient = −${rate}·${mean}` },
  ];
}

function updateLine({ model, inputs }: Reading, step: Step, t: number, y: number): Line {
  const { settings } = model.frame;
  if (isStepRule(settings) && !step.updated) return { name: "Update", words: "none" };
  const factors = ruleOf(settings).factors(settings);
  const values = { t, "t−y": t - y, "y·(1−y)": y * (1 - y) };
  const symbols = factors.map((each) => (each === "t−y" ? `(${each})` : each));
  const numbers = [
    shown(settings.rate),
    ...factors.map((each) => factor(values[each])),
    vector(inputs),
  ];
  return {
    name: "Update",
    formula: `η·${symbols.join("·")}·x ${equalsSign([y])} ${numbers.join("·")}`,
  };
}

export function arithmeticOf(reading: Reading): Line[] {
  const { model, token, step } = reading;
  const [y, guess] = guessOf(reading);
  if (token.label === null) return [sumLine(reading), guess];
  const t = targetOf(model.frame.settings, token.label);
  const update = step ? (batchLines(model, step) ?? [updateLine(reading, step, t, y)]) : [];
  return [sumLine(reading), guess, errorLine(model.frame.settings, t, y), ...update];
}
