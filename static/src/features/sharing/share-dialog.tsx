// Share: a link, a QR code, a saved file and the exports.

import type { LiveBoard } from "../../board/board";
import { LOCAL_ONLY, origin } from "../../browser/addresses";
import { toJson } from "../../model/format";
import { LONGEST_LINK, toFragment } from "../../model/link";
import { CopyButton, LinkToCopy } from "../../ui/copy";
import { Dialog } from "../../ui/dialog";
import { LONGEST_QR, QrCode } from "../../ui/qr-code";
import { paragraph } from "../../words/text";
import { Exports, saveText } from "./exports";

function noteOnLink({ length }: string) {
  if (length > LONGEST_LINK)
    return "This board is too large for a link. Save it as a file instead.";
  return paragraph(
    "The link holds the tokens, the settings and the slider’s place. The server stores nothing.",
    length > LONGEST_QR &&
      "This board is too large for a QR code; send the link, or save it as a file.",
    LOCAL_ONLY,
  );
}

const embedCode = (fragment: string) =>
  `<iframe src="${origin}/?embed${fragment}" title="Perceptron Lab" width="820" height="720"></iframe>`;

interface Props {
  board: LiveBoard;
  chooseFile: () => void;
}

/** It follows the board, which a link can change behind the dialog. */
function Share({ board, chooseFile }: Props) {
  const saved = board.lab.save();
  const fragment = toFragment(saved);
  const link = `${origin}/${fragment}`;
  const fits = link.length <= LONGEST_LINK;
  return (
    <div class="halves">
      <div class="stack">
        {fits && <LinkToCopy link={link} />}
        <p id="link-note" class="note" aria-live="polite">
          {noteOnLink(link)}
        </p>
        <h3>The experiment</h3>
        <div class="row">
          <button
            type="button"
            onClick={() => saveText("experiment.json", toJson(saved), "application/json")}
          >
            Save as a file
          </button>
          <button type="button" onClick={chooseFile}>
            Open a file
          </button>
        </div>
        <h3>Export</h3>
        <div class="row">
          <Exports board={board} />
          {fits && <CopyButton text={embedCode(fragment)} label="Copy embed code" />}
        </div>
      </div>
      {link.length <= LONGEST_QR && <QrCode text={link} alt="The link as a QR code" />}
    </div>
  );
}

export const ShareDialog = (props: Props) => (
  <Dialog name="share" title="Share" wide>
    <Share {...props} />
  </Dialog>
);
