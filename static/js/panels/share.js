// Share: a link, a QR code, a saved file and the exports.

import { effect, signal } from "../../vendor/signals.js";
import { send } from "../api.js";
import { canvasPen } from "../board/canvas-pen.js";
import { drawScene } from "../board/draw.js";
import { palette } from "../board/palette.js";
import { svgPen } from "../board/svg-pen.js";
import { chooseView } from "../board/view.js";
import { button, byId, dialog, download, html, input, onClick, setText } from "../dom.js";
import { snapshotsCsv, tokensCsv } from "../state/csv.js";
import { toJson } from "../state/format.js";
import { LONGEST_LINK, toFragment } from "../state/link.js";
import { copy, LOCAL_ONLY, LONGEST_QR, mountCopyLink, origin, showQr } from "./links.js";
import { attempt } from "./notice.js";

/** @import { Board } from "../board/board.js" */
/** @import { Pen } from "../board/pen.js" */
/** @import { Lab, Saved } from "../state/lab.js" */

const PICTURE = { width: 960, height: 720, zoom: 1.3 };

/** @param {string} name @param {string} text @param {string} type */
const save = (name, text, type) => download(`perceptron-${name}`, new Blob([text], { type }));

/** @param {Lab} lab @param {Board} board */
function mountExports(lab, board) {
  /** @param {Pen} pen */
  function drawPicture(pen) {
    const view = chooseView(PICTURE, lab.doc.value);
    drawScene({ pen, view, colours: palette.value }, board.scene.value);
  }
  /** @param {string} path @param {string} name @param {string} type */
  const fromServer = (path, name, type) => () =>
    attempt(async () => {
      const body = { ...lab.experiment.value, names: lab.doc.value.names };
      save(name, (await send(path, { body })).text, type);
    });

  onClick("save-experiment", () => save("experiment.json", toJson(lab.save()), "application/json"));
  onClick("export-tokens", () => save("tokens.csv", tokensCsv(lab.doc.value), "text/csv"));
  onClick("export-snapshots", () => {
    if (lab.result.value) save("snapshots.csv", snapshotsCsv(lab.result.value), "text/csv");
  });
  onClick("export-program", fromServer("program", "run.py", "text/x-python"));
  onClick("export-replay", fromServer("replay", "replay.html", "text/html"));
  onClick("export-svg", () => {
    const pen = svgPen(PICTURE);
    drawPicture(pen);
    save("board.svg", pen.finish(), "image/svg+xml");
  });
  onClick("export-png", () => {
    const canvas = html("canvas");
    drawPicture(canvasPen(canvas, PICTURE, 2));
    canvas.toBlob((picture) => picture && download("perceptron-board.png", picture));
  });
}

/** @param {Lab} lab @param {Board} board */
export function mountShare(lab, board) {
  let fragment = "";
  const showing = signal(false);
  /** @param {Saved} saved @param {AbortSignal} outdated */
  async function show(saved, outdated) {
    const made = await toFragment(saved);
    if (outdated.aborted) return;
    fragment = made;
    const link = `${origin}/${fragment}`;
    const fits = link.length <= LONGEST_LINK;
    const notes = fits
      ? [
          "The link holds the tokens, the settings and the slider’s place. The server stores nothing.",
          link.length > LONGEST_QR &&
            "This board is too large for a QR code; send the link, or save it as a file.",
          LOCAL_ONLY,
        ]
      : ["This board is too large for a link. Save it as a file instead."];
    input("link").value = fits ? link : "";
    byId("link-row").hidden = byId("copy-embed").hidden = !fits;
    setText(byId("link-note"), notes.filter(Boolean).join(" "));

    const trainable = lab.split.value.train.length > 0;
    button("export-replay").disabled = !trainable;
    button("export-program").disabled = !trainable || lab.settings.value.rule === "network";
    if (!dialog("share-dialog").open) dialog("share-dialog").showModal();
    attempt(() => showQr(link.length <= LONGEST_QR ? link : null));
  }
  // A link can be opened behind the dialog, which must then share the new board.
  effect(() => {
    if (!showing.value) return;
    const controller = new AbortController();
    show(lab.save(), controller.signal);
    return () => controller.abort();
  });
  effect(() => {
    button("export-snapshots").disabled = !lab.result.value;
  });
  onClick("share", () => {
    lab.takeOver();
    if (showing.value) show(lab.save(), new AbortController().signal);
    showing.value = true;
  });
  dialog("share-dialog").addEventListener("close", () => {
    showing.value = dialog("share-dialog").open;
  });
  onClick("copy-embed", () => {
    const frame = html("iframe", {
      src: `${origin}/?embed${fragment}`,
      title: "Perceptron Lab",
      width: 820,
      height: 720,
    });
    copy(frame.outerHTML, byId("copy-embed"));
  });
  mountCopyLink();
  mountExports(lab, board);
}
