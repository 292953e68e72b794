import { perceptron } from "./perceptron";
import type { Rule } from "./rule";

export const averaged: Rule = { ...perceptron, reports: "mean" };
