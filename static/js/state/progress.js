// How far a student has got in each lesson.

import { device } from "./storage.js";

/** @typedef {{at: number, reveals: string[]}} Progress reveals: one for each step that is done */

/** @param {string} lesson @returns {Progress} */
export const progressIn = (lesson) => device.readJson(`lesson:${lesson}`, { at: 0, reveals: [] });

/** @param {string} lesson @param {Progress} progress */
export const saveProgress = (lesson, progress) => device.writeJson(`lesson:${lesson}`, progress);
