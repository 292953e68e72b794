// How far a student has got in each lesson.

import { device } from "../../browser/storage";

/** `reveals`: one for each step that is done. */
export type Progress = { at: number; reveals: string[] };

export const progressIn = (lesson: string): Progress =>
  device.readJson(`lesson:${lesson}`, { at: 0, reveals: [] });

/** Another tab may have got further. */
export function saveProgress(lesson: string, { at, reveals }: Progress) {
  const further = progressIn(lesson).reveals.slice(reveals.length);
  device.writeJson(`lesson:${lesson}`, { at, reveals: [...reveals, ...further] });
}
