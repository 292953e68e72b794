import { perceptron } from "./perceptron";
import type { Rule } from "./rule";

export const batchPerceptron: Rule = { ...perceptron, batches: "sum" };
