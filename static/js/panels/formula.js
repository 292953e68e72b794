// A formula written as plain text, set in MathML.

import { fill } from "../dom.js";

/** @import { Attributes, Child } from "../dom.js" */

const SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉";
const PIECE = /(\d[\d.]*(?:e−?\d+)?)|(\p{L}+)([₀-₉]*)(²?)|( ?)(\S)( ?)/gu;
/** Browsers do not wrap MathML, so each stretch between these places is a formula of its own. */
const BREAK = /(?= [=≈+−] )|(?<=, )/;

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
const math = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/1998/Math/MathML", tag), attributes, children);

/** @param {RegExpExecArray} match */
function piece([, number, name, below, squared, before, operator, after]) {
  if (number) return math("mn", {}, number);
  if (!name) {
    const [lspace, rspace] = [before, after].map((space) => (space ? "0.28em" : "0"));
    return math("mo", { lspace, rspace, stretchy: "false" }, operator);
  }
  const kind = name.length === 1 ? "variable" : "word";
  const letter = math("mi", { mathvariant: "normal", class: kind }, name);
  const digits = math("mn", {}, [...below].map((digit) => SUBSCRIPTS.indexOf(digit)).join(""));
  if (squared) return math("msubsup", {}, letter, digits, math("mn", {}, "2"));
  return below ? math("msub", {}, letter, digits) : letter;
}

/** @param {string} text @returns {Element[]} */
export const formula = (text) =>
  text
    .replace(/sin (x.)/g, "sin($1)")
    .split(BREAK)
    .map((stretch) => math("math", {}, ...[...stretch.matchAll(PIECE)].map(piece)));
