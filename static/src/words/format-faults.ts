import type { FormatError } from "../model/format";

/** Why a file or a link cannot be opened. */
export const faultSentence = ({ fault, field }: FormatError) =>
  ({
    "not-json": "It is not valid JSON.",
    "not-ours": "It is not a Perceptron Lab experiment.",
    newer: "It was saved by a newer Perceptron Lab.",
    damaged: `Its field “${field}” is damaged.`,
    "long-link": "It is longer than a link can be.",
    "cut-link": "Part of it is missing or changed.",
  })[fault];
