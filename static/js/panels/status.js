// The summary of the run: how many tokens are wrong, why it stopped, and the line's equations.

import { computed, effect, signal } from "../../vendor/signals.js";
import { byId, html, patch, setText } from "../dom.js";
import { slopeForm, weightForm, weightList, withoutLine } from "../state/equations.js";
import { counted, everyDigit, percent, shown, whole } from "../state/numbers.js";
import { outcomeOf } from "../state/outcome.js";
import { REMEDIES } from "../state/remedies.js";
import { showWhen } from "./fields.js";
import { formula } from "./formula.js";
import { attempt } from "./notice.js";

/** @import { Lab } from "../state/lab.js" */
/** @import { Outcome, Remedy } from "../state/outcome.js" */

/** @typedef {{lead?: string, tone?: string, rest: string, aside?: string, detail: string, wrong?: number}} Status */

/** A wait shorter than this is not worth a word. */
const MOMENT_MS = 300;

/** @param {Lab} lab @param {string} empty what to say of an empty board @returns {Status} */
function beforeLearning({ split, doc }, empty) {
  const { train, test } = split.value;
  if (!train.length) {
    const detail = doc.value.tokens.length
      ? "Grey tokens never train. Add red and green ones."
      : empty;
    return { rest: "Nothing to learn yet", detail };
  }
  const greens = train.filter(({ label }) => label).length;
  const rest = `${counted(train.length + test.length, "token")} on the board`;
  if (greens === 0 || greens === train.length) {
    return {
      rest,
      detail: `All are ${greens ? "green" : "red"}. A line needs both colours to separate.`,
    };
  }
  return { rest, detail: "Press Learn, and the kraken looks for a line between the colours." };
}

/** @param {Lab} lab @param {string} sentence on how the run ends @returns {Status | null} */
function ofSnapshot({ snapshot, split, moment }, sentence) {
  const { train } = split.value;
  const model = snapshot.value?.model;
  if (!model || !train.length) return null;
  const wrong = model.countWrong(train);
  const count = `${whole(wrong)} of ${whole(train.length)}`;
  const noun = train.length === 1 ? "token" : "tokens";
  const detail = moment.value
    ? sentence
    : `Set by hand, with a cost of ${shown(model.cost(train))}.`;
  const diverged = moment.value?.result.run.outcome === "diverged";
  if (!wrong && moment.value?.atEnd && !diverged) {
    return { lead: "Learned:", tone: "good", rest: ` ${count} ${noun} wrong`, detail };
  }
  const aside = ` ${percent(wrong / train.length)}`;
  return { lead: count, tone: wrong ? "bad" : "", rest: ` ${noun} wrong`, aside, detail, wrong };
}

/** @param {Lab} lab */
function mountEquations({ snapshot, doc, settings }) {
  showWhen("equations", () => snapshot.value && !snapshot.value.model.network);
  showWhen("units-note", () => settings.value.standardize && settings.value.rule !== "network");
  effect(() => {
    const model = snapshot.value?.model;
    if (!model || model.network) return;
    const sentence = withoutLine(model);
    const slope = model.line && !sentence ? formula(slopeForm(model.line)) : [];
    patch(byId("slope-form"), [sentence ?? "", ...slope]);
    byId("slope-form").hidden = !model.line;
    patch(byId("weight-form"), formula(weightForm(model)));
    const weights = weightList(model).map(([name, value]) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, value)),
    );
    byId("weight-list").style.setProperty("--digits", everyDigit.value ? "11em" : null);
    patch(byId("weight-list"), weights);
  });

  const greys = computed(() => doc.value.tokens.filter(({ label }) => label === null));
  showWhen("painted", () => greys.value.length && snapshot.value);
  effect(() => {
    const says = greys.value.map((token) => snapshot.value?.model.says(token));
    const [red, green] = [0, 1].map((label) => says.filter((said) => said === label).length);
    setText(
      byId("painted"),
      `It paints the grey tokens: ${whole(green)} green, ${whole(red)} red.`,
    );
  });
}

/** @param {Lab} lab @param {{empty?: string, remedies?: Remedy[], showsProof?: () => boolean}} [options] */
export function mountStatus(lab, options = {}) {
  const { empty = "Drop red and green tokens, or press Add random. Then press Learn." } = options;
  const slow = signal(false);
  effect(() => {
    slow.value = false;
    if (!lab.waiting.value && !lab.timeline.loading.value) return;
    const timer = setTimeout(() => {
      slow.value = true;
    }, MOMENT_MS);
    return () => clearTimeout(timer);
  });

  const result = computed(() => lab.moment.value?.result);
  const verdict = () => (options.showsProof?.() === false ? null : lab.verdict.value);
  /** @type {Outcome | undefined} */
  let latest;
  const outcome = computed(() => {
    const now = result.value;
    // The verdict follows its run by a moment. Dropping its words meanwhile would shake the page.
    if (now && latest?.remedies.length && lab.judging.value && now.run.wrong.at(-1)) return latest;
    latest = now && outcomeOf(now, verdict(), lab.doc.value);
    return latest;
  });
  /** @returns {Status} */
  function current() {
    const problem = lab.problem.value ?? lab.timeline.problem.value;
    if (problem?.status === 0) {
      const detail = "Your board is safe. Learning goes on as soon as the lab is running again.";
      return { lead: "The server is not answering", tone: "bad", rest: "", detail };
    }
    if (problem) {
      const lead = problem.passing ? "Waiting for a turn" : "This run was refused";
      return { lead, tone: "bad", rest: "", detail: problem.message };
    }
    if (lab.secret.value)
      return {
        rest: "The class decides first",
        detail: "The kraken’s line is hidden until the reveal.",
      };
    if (slow.value && lab.waiting.value) return { rest: "Working…", detail: "This is a long run." };
    return ofSnapshot(lab, outcome.value?.sentence ?? "") ?? beforeLearning(lab, empty);
  }

  effect(() => {
    const { lead = "", tone = "", rest, aside = "", detail, wrong } = current();
    patch(byId("headline"), [html("span", { class: tone }, lead), rest, html("small", {}, aside)]);
    setText(byId("detail"), detail);
    // On a phone the summary is below the first screen, so the count also stands by the slider.
    setText(byId("wrong-count"), wrong ? `${whole(wrong)} wrong` : "");
  });
  effect(() => {
    byId("summary").classList.toggle("working", slow.value);
    // A screen reader hears where a run or a drag ends, not every frame on the way.
    byId("status").ariaBusy = `${lab.player.playing.value || lab.store.gesturing.value}`;
  });

  const offered = computed(() =>
    (outcome.value?.remedies ?? [])
      .filter((name) => options.remedies?.includes(name) ?? true)
      .join(),
  );
  effect(() => {
    const names = /** @type {Remedy[]} */ (offered.value.split(",").filter(Boolean));
    byId("remedies").replaceChildren(
      ...names.map((name) => {
        const made = html("button", { type: "button", id: `remedy-${name}` }, REMEDIES[name].label);
        made.addEventListener("click", () => {
          byId("slider").focus({ preventScroll: true }); // This button is about to go.
          attempt(() => REMEDIES[name].apply(lab));
        });
        return made;
      }),
    );
  });
  mountEquations(lab);
}
