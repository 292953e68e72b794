// How far a student has got in each lesson.

import { device } from "./storage.js";

/** @typedef {{at: number, reveals: string[]}} Progress reveals: one for each step that is done */

/** @param {string} lesson @returns {Progress} */
export const progressIn = (lesson) => device.readJson(`lesson:${lesson}`, { at: 0, reveals: [] });

/** Another tab may have got further. @param {string} lesson @param {Progress} progress */
export function saveProgress(lesson, { at, reveals }) {
  const further = progressIn(lesson).reveals.slice(reveals.length);
  device.writeJson(`lesson:${lesson}`, { at, reveals: [...reveals, ...further] });
}
