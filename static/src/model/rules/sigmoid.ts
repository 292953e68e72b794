import { logistic } from "../activations";
import type { Rule } from "./rule";

function squaredError(lead: number) {
  const miss = logistic(-lead);
  return 0.5 * miss * miss;
}

/** −log σ(lead), written so that it cannot overflow. */
const crossEntropy = (lead: number) => Math.max(-lead, 0) + Math.log(1 + Math.exp(-Math.abs(lead)));

export const sigmoid: Rule = {
  activation: "sigmoid",
  redTarget: () => 0,
  factors: ({ cost }) => (cost === "squared" ? ["t−y", "y·(1−y)"] : ["t−y"]),
  cost: ({ cost }) => (cost === "squared" ? squaredError : crossEntropy),
  batches: "mean",
};
