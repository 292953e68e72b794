// The features that can stand in for a token's inputs, under the API's names.

/** @type {Record<string, {symbol: string, of: (x: number, y: number) => number}>} */
export const FEATURES = {
  x1: { symbol: "x₁", of: (x) => x },
  x2: { symbol: "x₂", of: (_, y) => y },
  "x1^2": { symbol: "x₁²", of: (x) => x * x },
  "x2^2": { symbol: "x₂²", of: (_, y) => y * y },
  "x1*x2": { symbol: "x₁·x₂", of: (x, y) => x * y },
  "x1^2+x2^2": { symbol: "x₁²+x₂²", of: (x, y) => x * x + y * y },
  "sin(x1)": { symbol: "sin x₁", of: (x) => Math.sin(x) },
  "sin(x2)": { symbol: "sin x₂", of: (_, y) => Math.sin(y) },
};

export const PLAIN = ["x1", "x2"];

/** @param {string[] | null} names @param {number} x @param {number} y */
export const featureValues = (names, x, y) =>
  names ? names.map((name) => FEATURES[name].of(x, y)) : [x, y];

/** The features that bend the boundary. @param {string[] | null} names */
export const newFeatures = (names) => (names ?? []).filter((name) => !PLAIN.includes(name));
