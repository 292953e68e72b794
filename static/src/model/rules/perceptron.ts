import type { Rule } from "./rule";

export const perceptron: Rule = {
  activation: "step",
  redTarget: ({ formula }) => (formula === "zero-one" ? 0 : -1),
  factors: ({ formula }) => [formula === "label" ? "t" : "t−y"],
  cost: () => (lead) => Math.max(0, -lead),
};
