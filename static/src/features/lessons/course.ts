// A student's way through one lesson: the step, its board, and the answers given.

import { batch, computed, signal } from "@preact/signals";
import { isSmallBoard } from "../../board/view";
import { ask } from "../../browser/http";
import { DEFAULTS } from "../../model/declared.gen";
import { BLANK, type Doc, tokenFromRow } from "../../model/doc";
import { withAt } from "../../model/lists";
import type { Mark, ShownLesson, ShownStep } from "../../model/replies.gen";
import type { Experiment } from "../../run/engine";
import type { Lab } from "../../run/lab";
import { typedNumber } from "../../words/numbers";
import { progressIn, saveProgress } from "./progress";

function docFor({ tokens, grey, target, settings }: ShownStep): Doc {
  const coloured = tokens.map(tokenFromRow);
  return {
    ...BLANK,
    settings: { ...DEFAULTS, ...settings },
    tokens: [...coloured, ...grey.map(([x, y]) => ({ x, y, label: null }))],
    target: target && { weights: target, shown: false, chosen: true },
    zoomed: isSmallBoard(coloured),
    showUnseen: target !== null,
  };
}

export function createCourse(name: string, lab: Lab) {
  const path = `lessons/${encodeURIComponent(name)}`;
  const steps = signal<ShownStep[]>([]);
  const at = signal(0);
  const reveals = signal(progressIn(name).reveals);
  const hint = signal("");
  const step = computed(() => steps.value.at(at.value));
  const done = computed(() => at.value in reveals.value);
  const offers = (control: string) =>
    Boolean(
      step.value?.controls.includes(control) ||
        (done.value && step.value?.unlocks.includes(control)),
    );

  function setUpBoard() {
    if (!step.value) return;
    const { tokens, grey } = step.value;
    const doc = docFor(step.value);
    batch(() => {
      lab.startOver(() => doc);
      lab.store.forget();
      lab.timeline.unit.value = "iteration";
      lab.pointedAt.value = grey.length ? tokens.length : -1;
      if (offers("hand") && Array.isArray(doc.settings.start)) lab.hand.value = doc.settings.start;
    });
  }

  /** The reveal is the run itself. */
  function showRun() {
    const { unlocks = [], show_step: count } = step.value ?? {};
    if (unlocks.includes("hand")) {
      setUpBoard();
    } else if (count) {
      lab.timeline.unit.value = "token";
      lab.learn({ iteration: 1, by: "token", count }, false);
    } else if (offers("learn") && !lab.learning.value) {
      lab.learn();
    }
  }

  function goTo(index: number) {
    batch(() => {
      [at.value, hint.value] = [index, ""];
      setUpBoard();
    });
    if (done.value && step.value?.kind !== "task") showRun();
    saveProgress(name, { at: index, reveals: reveals.value });
  }

  /** Returns whether it was right. */
  async function check(given: { answer: number } | { experiment: Experiment }) {
    const index = at.value;
    const { right, text } = await ask<Mark>(`${path}/check`, { body: { step: index, ...given } });
    if (index !== at.value) return false;
    hint.value = right ? "" : text;
    if (!right) return false;
    reveals.value = withAt(reveals.value, index, text);
    saveProgress(name, { at: index, reveals: reveals.value });
    showRun();
    return true;
  }

  return {
    lab,
    steps,
    at,
    step,
    done,
    offers,
    goTo,
    setUpBoard,
    check,
    /** The reveal once the step is done; until then, the hint for the last answer. */
    feedback: computed(() => (done.value ? reveals.value[at.value] : hint.value)),
    /** Check the board in a task, and otherwise what was typed. */
    async submit(typed: string) {
      if (step.value?.kind === "task") {
        const start = lab.byHand.value?.trained ?? lab.settings.value.start;
        return check({ experiment: { ...lab.experiment.value, start } });
      }
      const answer = typedNumber(typed.replace("%", ""));
      if (Number.isFinite(answer)) return check({ answer });
      hint.value = "Type a number, such as 2 or −0.5.";
      return false;
    },
    async load() {
      steps.value = (await ask<ShownLesson>(path)).steps;
      goTo(Math.min(progressIn(name).at, reveals.value.length, steps.value.length - 1));
    },
  };
}

export type Course = ReturnType<typeof createCourse>;
