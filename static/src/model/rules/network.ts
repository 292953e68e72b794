import type { Rule } from "./rule";
import { sigmoid } from "./sigmoid";

/** Its output neuron is a sigmoid one. */
export const network: Rule = sigmoid;
