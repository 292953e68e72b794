import { perceptron } from "./perceptron";
import type { Rule } from "./rule";

export const pocket: Rule = { ...perceptron, reports: "best" };
