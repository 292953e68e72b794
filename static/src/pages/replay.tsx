// An exported replay: the lab itself, read-only, with a recording in place of the server.

import { createBoard } from "../board/board";
import { Summary } from "../features/summary/summary";
import { Transport } from "../features/transport/transport";
import type { Settings } from "../model/declared.gen";
import { BLANK, type Names, type Token, tokenFromRow } from "../model/doc";
import { START } from "../model/saved";
import type { Run } from "../run/engine";
import { createLab } from "../run/lab";
import { recordedEngine } from "../run/recorded-engine";
import { BoardView } from "../ui/board-view";
import { showPage } from "../ui/page";

interface Recording {
  tokens: number[][];
  settings: Settings;
  names: Names | null;
  run: Run;
}

const recording: Recording = JSON.parse(document.getElementById("recording")?.textContent ?? "");
const { settings, names, run } = recording;
const width = recording.tokens[0].length - 1;

function tokenFrom(row: number[]): Token {
  const inputs = row.slice(0, -1);
  const token = tokenFromRow([inputs[0], inputs[1] ?? 0, row[width]]);
  return width === 2 ? token : { ...token, inputs };
}

const tokens = recording.tokens.map(tokenFrom);
const lab = createLab({ ...BLANK, tokens, settings, names }, recordedEngine(run));
const board = createBoard(lab, { mayDrop: () => false, mayChange: () => false });

showPage(
  <>
    <h1 class="unseen">A Perceptron Lab replay</h1>
    <div class="stage">
      <BoardView board={board} keys="N and P visit the tokens. K plays and pauses." />
      <Transport board={board} learns={false} steps={false} />
    </div>
    <div class="side">
      <Summary lab={lab} remedies={[]}>
        {width > 2 && (
          <p class="note">
            The board shows the first two of {width} inputs, with the others at their means. Orange
            judges by all.
          </p>
        )}
      </Summary>
    </div>
  </>,
);
lab.learn(START, false);
