import type { Model } from "../model/model";
import type { Picture } from "./album";
import { TEN } from "./digits";

/** `counts[digit][answer]`, and the pictures that are off the diagonal. */
export function confusionOf(model: Model, pictures: Picture[]) {
  const counts = TEN.map(() => TEN.map(() => 0));
  const misread = pictures.flatMap((picture) => {
    const says = model.says(picture) ?? 0;
    counts[picture.label][says]++;
    return says === picture.label ? [] : { picture, says };
  });
  return { counts, misread };
}

export type Confusion = ReturnType<typeof confusionOf>;

/** Remembers each snapshot's confusion, as a scrub passes the same few again and again. */
export function confusionsOn(pictures: Picture[]) {
  const known = new WeakMap<number[], Confusion>();
  return (model: Model) => {
    const confusion = known.get(model.weights) ?? confusionOf(model, pictures);
    known.set(model.weights, confusion);
    return confusion;
  };
}
