// The ready-made boards, which the server makes.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { isSmallBoard } from "../../board/view";
import { announce } from "../../browser/announce";
import { ask } from "../../browser/http";
import { createLatestRequest } from "../../browser/latest-request";
import { tokenFromRow } from "../../model/doc";
import { loadBoard } from "../../model/edits";
import type { Board } from "../../model/replies.gen";
import type { Lab } from "../../run/lab";
import { closeDialog } from "../../ui/dialog";
import { attempt, notify } from "../../ui/notice";
import { ignoreSecondClick } from "../../ui/second-click";
import { counted } from "../../words/numbers";
import type { Autosave } from "../saving/autosave";
import { Thumbnail } from "./thumbnail";

const catalogue = signal<Board[]>([]);
const shape = signal({ size: 160, noise: 0.1 });
const reshaping = createLatestRequest();

const isShape = ({ size, settings }: Board) => Boolean(size) && settings.rule === "network";

function reshape(changes: Partial<typeof shape.value>) {
  const body = { ...shape.value, ...changes };
  shape.value = body;
  reshaping.send({
    request: (signal) =>
      Promise.all(
        catalogue.value.map((entry) =>
          isShape(entry) ? ask<Board>(`boards/${entry.id}`, { body, signal }) : entry,
        ),
      ),
    done(entries) {
      catalogue.value = entries;
    },
    failed: (error) => notify(error.message, { brief: true }),
  });
}

function ShapeControls() {
  const { size, noise } = shape.value;
  return (
    <div class="row shape-controls">
      <label>
        Size{" "}
        <input
          type="range"
          min={40}
          max={1000}
          step={20}
          value={size}
          onInput={({ currentTarget }) => reshape({ size: currentTarget.valueAsNumber })}
        />
      </label>
      <span>{counted(size, "token")}</span>
      <label>
        Noise{" "}
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={noise}
          onInput={({ currentTarget }) => reshape({ noise: currentTarget.valueAsNumber })}
        />
      </label>
      <span>{noise}</span>
    </div>
  );
}

interface Props {
  lab: Lab;
  autosave: Autosave | null;
}

function Tile({ lab, autosave, entry }: Props & { entry: Board }) {
  const { title, about, settings } = entry;
  const [tokens, names] = [entry.tokens.map(tokenFromRow), entry.names];
  function choose(click: MouseEvent) {
    ignoreSecondClick(click);
    closeDialog();
    lab.startOver((doc) => {
      const board = {
        ...loadBoard(doc, { title, tokens, names, settings }),
        zoomed: !names && isSmallBoard(tokens),
      };
      return autosave?.markReadyMade(board) ?? board;
    });
    announce(`${title} is on the board.`);
  }
  return (
    <div class="thumbnail">
      <button type="button" onClick={choose}>
        <Thumbnail tokens={tokens} fitted={Boolean(names)} />
        {title}
      </button>
      <p class="note">{about}</p>
    </div>
  );
}

export function ReadyMade(props: Props) {
  useLayoutEffect(() => {
    if (catalogue.value.length) return;
    attempt(async () => {
      catalogue.value = await ask("boards");
    });
  }, []);
  const groups = [...new Set(catalogue.value.map(({ group }) => group))];
  return (
    <>
      {groups.map((title) => {
        const members = catalogue.value.filter(({ group }) => group === title);
        return (
          <section key={title}>
            <h3>{title}</h3>
            <div class="row">
              {members.map((entry) => (
                <Tile key={entry.id} entry={entry} {...props} />
              ))}
            </div>
            {members.some(isShape) && <ShapeControls />}
          </section>
        );
      })}
    </>
  );
}
