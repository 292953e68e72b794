// The Settings tab.

import { onClick } from "../dom.js";
import { DEFAULTS, LIMITS } from "../state/doc.js";
import { SETTING_CHECKS } from "../state/format.js";
import { toTrainingUnits } from "../state/model.js";
import { editable, everyDigit, typedNumber } from "../state/numbers.js";
import { isStepRule, lendSettings, weightCount } from "../state/settings.js";
import { device } from "../state/storage.js";
import { bindCheck, bindSelect, bindText, showWhen } from "./fields.js";
import { changeAndSay } from "./side-effects.js";

/** @import { Settings } from "../state/doc.js" */
/** @import { Lab } from "../state/lab.js" */

const MINI_BATCH = 8;

/** A count may have its thousands marked. @param {string} text */
const typedCount = (text) =>
  typedNumber(/^\d{1,3}([,. ]\d{3})+$/.test(text.trim()) ? text.replace(/\D/g, "") : text);

/** Commas separate, unless semicolons do and leave them to be decimal. @param {string} text */
function typedList(text) {
  const bare = text.replace(/[[\]()]/g, "").trim();
  const separator = bare.includes(";") ? /\s*;\s*/ : /\s/.test(bare) ? /\s*,\s+|\s+/ : /,/;
  return bare.split(separator).map(typedNumber);
}

/** @param {Lab} lab */
function mountStart({ settings, change, result }) {
  const typed = () => {
    const { start } = settings.value;
    return Array.isArray(start) ? start : null;
  };
  /** Typing begins from the weights that the run now starts with. */
  function startInForce() {
    const now = result.value;
    const weights = now && toTrainingUnits(now.frame, now.run.weights[0]);
    return (
      weights?.map((w) => Number(w.toPrecision(12))) ?? Array(weightCount(settings.value)).fill(0)
    );
  }
  bindSelect(
    "set-start",
    () => (typed() ? "typed" : `${settings.value.start}`),
    (start) => change({ start: start === "typed" ? startInForce() : start }),
  );
  showWhen("weights-row", typed);
  bindText(
    "set-weights",
    () => typed()?.map(editable).join(", ") ?? "",
    (text) => {
      const [start, count] = [typedList(text), weightCount(settings.value)];
      if (start.length === count && start.every((w) => Math.abs(w) <= LIMITS.magnitude)) {
        return change({ start });
      }
      return `Starting weights must be ${count} numbers, b first, with commas between.`;
    },
  );
}

/** @param {Lab} lab */
export function mountSettings(lab) {
  const { settings } = lab;
  /** @param {Partial<Settings>} changes */
  const change = (changes) => changeAndSay(lab, changes);
  for (const name of /** @type {const} */ ([
    "rule",
    "activation",
    "cost",
    "order",
    "formula",
    "tie",
  ])) {
    bindSelect(
      `set-${name}`,
      () => settings.value[name],
      (value) => change({ [name]: value }),
    );
  }
  for (const name of /** @type {const} */ (["bias", "stop_early", "standardize"])) {
    bindCheck(
      `set-${name}`,
      () => settings.value[name],
      (value) => change({ [name]: value }),
    );
  }

  /** @param {string} id @param {"rate" | "iterations" | "seed" | "batch" | "hidden"} name
   * @param {(text: string) => unknown} parse @param {string} refusal */
  function bindTyped(id, name, parse, refusal) {
    bindText(
      `set-${id}`,
      () => [settings.value[name]].flat().join(", "),
      (text) => (SETTING_CHECKS[name](parse(text)) ? change({ [name]: parse(text) }) : refusal),
    );
  }
  bindTyped(
    "rate",
    "rate",
    typedNumber,
    "The learning rate must be a number above 0, at most 1e12.",
  );
  bindTyped(
    "iterations",
    "iterations",
    typedCount,
    "The iteration limit must be a whole number from 1 to 100,000.",
  );
  bindTyped("seed", "seed", typedCount, "The seed must be a whole number from 0 to 4,294,967,295.");
  bindTyped("batch-size", "batch", typedCount, "A batch must be a whole number of tokens, from 1.");
  bindTyped(
    "hidden",
    "hidden",
    typedList,
    "Hidden layers must be one to three sizes from 1 to 8, such as 8, 8.",
  );

  const batchKind = () => ({ 1: "one", all: "all" })[settings.value.batch] ?? "some";
  bindSelect("set-batch", batchKind, (kind) =>
    change({ batch: kind === "all" ? "all" : kind === "one" ? 1 : MINI_BATCH }),
  );
  mountStart(lab);

  const smooth = () => !isStepRule(settings.value);
  const network = () => settings.value.rule === "network";
  showWhen("hidden-row", network);
  showWhen("activation-row", network);
  showWhen("cost-row", () => network() || settings.value.rule === "sigmoid");
  showWhen("batch-row", smooth);
  showWhen("batch-size-row", () => smooth() && batchKind() === "some");
  showWhen("formula-row", () => !smooth());
  showWhen(
    "seed-row",
    () => settings.value.start === "random" || settings.value.order === "shuffled",
  );

  everyDigit.value = device.readJson("every-digit", false);
  bindCheck(
    "every-digit",
    () => everyDigit.value,
    (on) => {
      everyDigit.value = on;
      device.writeJson("every-digit", on);
    },
  );
  onClick("reset-settings", () =>
    lab.store.edit((doc) => {
      const plain = { ...doc, settings: DEFAULTS, loan: null, aside: {} };
      return doc.names ? lendSettings(plain, { standardize: true }) : plain;
    }),
  );
}
