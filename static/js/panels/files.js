// Files and cells that are chosen, dropped or pasted on the page.

import { dialog, input, isTyping, onClick } from "../dom.js";
import { FormatError, fromJson } from "../state/format.js";
import { notify } from "./notice.js";

/** @import { Saved } from "../state/lab.js" */

const LARGEST_FILE = 16 * 1024 * 1024;

/** @param {(content: Blob) => void} openTable @param {(saved: Saved) => void} openExperiment */
export function mountFiles(openTable, openExperiment) {
  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    dialog("share-dialog").close();
    if (file.size > LARGEST_FILE)
      return notify(`Could not open ${file.name}. It is larger than 16 MB.`);
    if (!/\.json$/i.test(file.name) && !/^\s*\{/.test(await file.slice(0, 20).text())) {
      return openTable(file);
    }
    try {
      openExperiment(fromJson(await file.text()));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      notify(`Could not open ${file.name}. ${error.message}`);
    }
  }

  const chooser = input("file");
  onClick("choose-file", () => chooser.click());
  onClick("open-experiment", () => chooser.click());
  chooser.addEventListener("change", () => {
    open(chooser.files?.[0]);
    chooser.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const inTable = event.target instanceof Element && event.target.closest("#token-table");
    if (event.defaultPrevented || !/[\t\n]/.test(text.trim()) || (isTyping(event) && !inTable))
      return;
    event.preventDefault();
    openTable(new Blob([text]));
  });
}
