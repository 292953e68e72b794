// One board with everything that follows from it. Each page builds its panels around one of these.

import { batch, computed, effect, signal, untracked } from "../../vendor/signals.js";
import { server } from "./engine.js";
import { featureValues } from "./features.js";
import { createModel, toTrainingUnits } from "./model.js";
import { createPlayer } from "./player.js";
import { changeSettings, lendSettings, weightCount } from "./settings.js";
import { snapshotOf } from "./snapshot.js";
import { createStore } from "./store.js";
import { createTimeline, START } from "./timeline.js";
import { createTrainer } from "./trainer.js";

/** @import { ReadonlySignal } from "../../vendor/signals.js" */
/** @import { Doc, Point, Settings, Token } from "./doc.js" */
/** @import { Tool } from "./edits.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Frame } from "./model.js" */
/** @import { Snapshot } from "./snapshot.js" */
/** @import { Place, Unit } from "./timeline.js" */

/** @typedef {{doc: Doc, learning: boolean, place: Place, unit: Unit, hand: number[] | null}} Saved */

/** A column that varies by less than this share of its size varies only by rounding. */
const CONSTANT = 1e-14;

/** The frame that a run on these tokens would have, for a line set by hand before any run.
 * @param {Settings} settings @param {Token[]} tokens @returns {Frame} */
function frameFor(settings, tokens) {
  if (!settings.standardize || !tokens.length) return { settings };
  const rows = tokens.map(({ x, y }) => featureValues(settings.features, x, y));
  /** @param {(row: number[]) => number} of */
  const mean = (of) => rows.reduce((total, row) => total + of(row), 0) / rows.length;
  const means = rows[0].map((_, j) => mean((row) => row[j]));
  const spread = means.map((middle, j) => {
    const deviation = Math.sqrt(mean((row) => (row[j] - middle) ** 2));
    const largest = rows.reduce((most, row) => Math.max(most, Math.abs(row[j])), 0);
    return deviation > CONSTANT * largest ? deviation : 1;
  });
  return { settings, scaling: { centre: settings.bias ? means : means.map(() => 0), spread } };
}

/** @param {Doc} first @param {Engine} [engine] */
export function createLab(first, engine = server) {
  const store = createStore(first);
  const { doc } = store;
  const settings = computed(() => doc.value.settings);
  const trainer = createTrainer(doc, engine);
  const timeline = createTimeline(trainer.result, engine);
  const player = createPlayer(timeline);

  /** Weights set by hand, in the tokens' own units. They stand in for the run's. */
  const hand = signal(/** @type {number[] | null} */ (null));
  const handFrame = computed(() => frameFor(settings.value, trainer.split.value.train));
  const byHand = computed(() => {
    const weights = hand.value;
    if (settings.value.rule === "network" || weights?.length !== weightCount(settings.value)) {
      return null;
    }
    return createModel(handFrame.value, settings.value.bias ? weights : weights.with(0, 0));
  });
  /** While a class votes, the run would give the answer away. */
  const secret = signal(false);
  const moment = computed(() => (byHand.value || secret.value ? null : timeline.moment.value));
  /** @type {ReadonlySignal<Snapshot | null>} */
  const snapshot = computed(() =>
    byHand.value ? { model: byHand.value } : moment.value && snapshotOf(moment.value),
  );

  /** Set while a sweep waits for its run. */
  const sweepDue = signal(false);
  effect(() => {
    if (!sweepDue.value || trainer.waiting.value) return;
    sweepDue.value = false;
    if (trainer.result.value) untracked(player.sweep);
  });
  effect(() => {
    if (!trainer.result.value) player.pause();
  });

  function takeOver() {
    player.pause();
    sweepDue.value = false;
  }

  /** @param {Place} from */
  function learn(from = START, play = true) {
    batch(() => {
      takeOver();
      hand.value = null;
      timeline.place.value = from;
      trainer.learning.value = true;
    });
    sweepDue.value = play;
  }

  /** @param {Partial<Settings>} changes */
  function change(changes) {
    batch(() => {
      // Hand-set weights mean nothing to other tentacles.
      if ("features" in changes || changes.rule === "network") hand.value = null;
      store.edit((now) => changeSettings(now, changes));
    });
  }

  /** Counts the boards put up, by Clear too. */
  let beginnings = 0;

  /** Boards that were put away with a run showing. Undo brings the run back with them. */
  const putAway = new WeakSet();
  effect(() => {
    if (putAway.delete(doc.value)) trainer.learning.value = true;
  });

  return {
    ...trainer,
    store,
    doc,
    settings,
    timeline,
    player,
    hand,
    handFrame,
    byHand,
    moment,
    snapshot,
    tool: signal(/** @type {Tool} */ ("green")),
    /** The place in the document of the token being pointed at. */
    pointedAt: signal(-1),
    /** The network's neuron that the board shows, as [layer, neuron], each from 1. */
    spotlight: signal(/** @type {[number, number] | null} */ (null)),
    /** Tokens that the page wants ringed, such as a student's own. */
    marked: signal(/** @type {Point[]} */ ([])),
    secret,
    learn,
    change,
    takeOver,
    /** @param {number} value */
    scrub(value) {
      batch(() => {
        takeOver();
        hand.value = null;
        timeline.seek(value);
      });
    },
    /** @param {number[]} weights in the tokens' own units */
    learnFrom(weights) {
      const start = toTrainingUnits(handFrame.value, weights).map((w) => Number(w.toPrecision(12)));
      batch(() => {
        store.edit((now) => lendSettings(now, { start }));
        learn();
      });
    },
    /** Put another board up, ready for Learn. @param {(doc: Doc) => Doc} replacement */
    startOver(replacement) {
      batch(() => {
        takeOver();
        beginnings++;
        const [before, learned] = [doc.value, trainer.learning.value];
        trainer.learning.value = false;
        hand.value = null;
        timeline.place.value = "end";
        store.edit(replacement);
        if (learned && doc.value !== before) putAway.add(before);
      });
    },
    /** For work that waits on the server: whether the board that it began on is still up. */
    watchBoard() {
      const [then, { id }] = [beginnings, doc.value];
      return () => beginnings === then && doc.value.id === id;
    },
    /** @returns {Saved} */
    save: () => ({
      doc: doc.value,
      learning: trainer.learning.value,
      place: timeline.place.value,
      unit: timeline.unit.value,
      hand: hand.value,
    }),
    /** @param {Saved} saved */
    open(saved) {
      batch(() => {
        takeOver();
        store.edit(() => saved.doc);
        trainer.learning.value = saved.learning;
        timeline.place.value = saved.place;
        timeline.unit.value = saved.unit;
        hand.value = saved.hand;
      });
    },
  };
}

/** @typedef {ReturnType<typeof createLab>} Lab */
