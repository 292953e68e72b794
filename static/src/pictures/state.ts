// The Pictures page's state: the album in a lab's document, values derived from it, and its edits.

import { batch, computed, signal } from "@preact/signals";
import { same, type Token, tokenAt } from "../model/doc";
import type { Model } from "../model/model";
import type { Engine } from "../run/engine";
import { createLab, type Lab } from "../run/lab";
import {
  type Album,
  classNames,
  docOf,
  examplesIn,
  examplesKeyOf,
  FIRST_ALBUM,
  hasAlbum,
  labelsIn,
  type Picture,
  type PictureTask,
  pickedIn,
  seenOnPad,
  strokesOnPad,
} from "./album";
import { confusionsOn } from "./confusion";
import { type Digit, isHeldBack, PIXELS, type Pixels } from "./digits";
import { CELL, moved, type Stroke } from "./drawing";
import type { SavedPictures } from "./format";

type Pictures = Record<"train" | "test", Picture[]>;

export function readingOf(model: Model, pixels: Pixels) {
  const spot = tokenAt(pixels, null);
  // The page's settings give a tie to a class, so there is always an answer.
  return { sums: [...model.sums(spot)], says: model.says(spot) ?? 0 };
}

/** @param lab its document may be swapped for any that `docOf` made */
export function createPicturesState(lab: Lab, digits: Digit[]) {
  const own = () => (hasAlbum(lab.doc.value) ? lab.doc.value : undefined);
  const album = computed(() => own()?.album ?? FIRST_ALBUM);
  /** The stroke being drawn, where it shows on the pad. */
  const currentStroke = signal<Stroke | null>(null);

  /** The drawing on the pad, if it is among those that train. */
  const padExample = computed(() => {
    const strokes = strokesOnPad(album.value);
    return examplesIn(album.value).findLast((example) => same(example.strokes, strokes));
  });

  function withStroke(stroke: Stroke): Album {
    const { pad, shift } = album.value;
    // A drawing that has been taught is finished, so the next stroke begins another.
    if (typeof pad === "number" || !pad.length || padExample.value)
      return { ...album.value, pad: [stroke], shift: 0 };
    return { ...album.value, pad: [...pad, ...moved([stroke], -shift * CELL)] };
  }
  /** The album as it would be if the pen were lifted now. */
  const draftAlbum = computed(() =>
    currentStroke.value ? withStroke(currentStroke.value) : album.value,
  );
  const padPixels = computed(() => seenOnPad(draftAlbum.value, digits));

  // Just after the task changes, the lab still holds the run of the previous task.
  const subjectOf = ({ subject, pair }: Album) => (subject === "pair" ? pair.join() : subject);
  const subject = computed(() => subjectOf(album.value));
  const subjects = new WeakMap<object, string>();
  lab.split.subscribe((split) => subjects.set(split, subject.peek()));
  const moment = computed(() => {
    const now = lab.moment.value;
    return now && subjects.get(now.result.split) === subject.value ? now : null;
  });
  const model = computed(() => (moment.value && lab.snapshot.value?.model) ?? null);

  const pictures = computed(() => lab.split.value as Record<keyof Pictures, Token[]> as Pictures);
  const confusions = computed(() => {
    const { test } = pictures.value;
    return test.length ? confusionsOn(test) : null;
  });

  function edit(changes: Partial<Album>) {
    const next = { ...album.value, ...changes };
    if (!same(next, album.value)) lab.undoStack.edit(() => docOf(next, digits, own()));
  }
  const putOnPad = (pad: Album["pad"]) => edit({ pad, shift: 0 });

  return {
    lab,
    digits,
    album,
    draftAlbum,
    currentStroke,
    padPixels,
    padExample,
    picked: computed(() => pickedIn(album.value, digits)),
    moment,
    model,
    names: computed(() => classNames(album.value)),
    pictures,
    /** How the model classifies the held-back pictures, if there are any. */
    confusion: computed(() => (model.value && confusions.value?.(model.value)) ?? null),
    reading: computed(
      () => model.value && padPixels.value && readingOf(model.value, padPixels.value),
    ),
    edit,
    putOnPad,
    liftPen() {
      const stroke = currentStroke.value;
      batch(() => {
        currentStroke.value = null;
        if (stroke) edit(withStroke(stroke));
      });
    },
    choose(subject: PictureTask, pair = album.value.pair) {
      const pad = typeof album.value.pad === "number" ? { pad: [], shift: 0 } : {};
      batch(() => {
        lab.startOver(({ id }) => ({
          ...docOf({ ...album.value, ...pad, subject, pair }, digits),
          id,
        }));
        lab.timeline.unit.value = subject === "ten" ? "iteration" : "update";
      });
    },
    /** Put the next collected picture on the pad: among all ten, one that is held back. */
    pick(digit?: number) {
      const { pad, subject } = album.value;
      const wanted = digit === undefined ? labelsIn(album.value) : [digit];
      const places = digits.flatMap((each, place) =>
        wanted.includes(each.digit) && (subject !== "ten" || isHeldBack(place)) ? place : [],
      );
      putOnPad(places.find((place) => typeof pad === "number" && place > pad) ?? places[0]);
    },
    /** Add the pad's drawing to those that train, and show the end of the new run. */
    teach(label: number) {
      const now = album.value;
      const key = examplesKeyOf(now);
      const strokes = strokesOnPad(now);
      // One drawing cannot be two things, so the new label replaces an old one.
      const others = now[key].filter((old) => old.label === label || !same(old.strokes, strokes));
      const cleared = key === "own" && !lab.learning.value ? { pad: [], shift: 0 } : {};
      batch(() => {
        lab.stopPlayback();
        lab.timeline.place.value = "end";
        edit({ [key]: [...others, { label, strokes }], ...cleared });
      });
    },
    removePadExample() {
      const key = examplesKeyOf(album.value);
      const stays = album.value[key].filter(
        ({ strokes }) => !same(strokes, padExample.value?.strokes),
      );
      edit({ [key]: stays });
    },
    save(): SavedPictures {
      const { learning, place, unit } = lab.save();
      return { album: album.value, learning, place, unit };
    },
    open: ({ album, ...slider }: SavedPictures) =>
      lab.open({ ...slider, doc: docOf(album, digits), hand: null }),
  };
}

export type PicturesState = ReturnType<typeof createPicturesState>;

/** Nothing shows a verdict on pictures, so none is worked out. */
export const withoutPictureVerdicts = (engine: Engine): Engine => ({
  ...engine,
  verdict: async (experiment, signal) =>
    experiment.tokens[0].length > PIXELS ? null : engine.verdict(experiment, signal),
});

export function openPicturesState(saved: SavedPictures, digits: Digit[], engine: Engine) {
  const lab = createLab(docOf(saved.album, digits), withoutPictureVerdicts(engine));
  const state = createPicturesState(lab, digits);
  state.open(saved);
  lab.undoStack.forget();
  return state;
}
