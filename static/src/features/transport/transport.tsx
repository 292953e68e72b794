// Learn, the play buttons, the slider and its caption.

import { useComputed } from "@preact/signals";
import type { LiveBoard } from "../../board/board";
import { announce } from "../../browser/announce";
import { isTyping } from "../../browser/keys";
import { START, UNITS, type Unit } from "../../model/saved";
import type { Lab } from "../../run/lab";
import { Radio } from "../../ui/fields";
import { useBoardKeys, useDocumentEvent } from "../../ui/hooks";
import { IconButton } from "../../ui/icon";
import { presenting } from "../../ui/presenting";
import { whole } from "../../words/numbers";
import { captionOf } from "./caption";
import { WrongBars } from "./wrong-bars";

function learn(lab: Lab) {
  if (!lab.split.value.train.length) announce("Drop some red and green tokens first.");
  else if (lab.byHand.value) lab.learnFrom(lab.byHand.value.weights);
  else lab.learn();
}

function togglePlay(lab: Lab) {
  lab.hand.value = null;
  if (lab.result.value) lab.player.toggle();
}

const stepBy = (lab: Lab, steps: number) => lab.scrub(lab.timeline.value.value + steps);

/** Page Down and Page Up, which is what a clicker sends. */
function followClicker(lab: Lab, event: KeyboardEvent) {
  const direction = { PageDown: 1, PageUp: -1 }[event.key];
  const scrolling = event.target instanceof Element && event.target.closest(".panel, dialog");
  if (!direction || isTyping(event)) return;
  if (!presenting.value && (scrolling || !lab.result.value)) return;
  event.preventDefault();
  if (lab.result.value) stepBy(lab, direction);
  else if (direction > 0) lab.learn(START, false);
}

function Slider({ lab }: { lab: Lab }) {
  const [max, value] = [lab.timeline.max.value, lab.timeline.value.value];
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== " ") return;
    event.preventDefault();
    togglePlay(lab);
  }
  return (
    <input
      id="slider"
      type="range"
      min={0}
      max={max}
      value={value}
      style={{ "--done": value / (max || 1) }}
      aria-label="Iteration"
      aria-valuetext={captionOf(lab).filter(Boolean).join(", ")}
      disabled={!lab.result.value}
      onPointerDown={lab.takeOver}
      onInput={({ currentTarget }) => lab.scrub(currentTarget.valueAsNumber)}
      onKeyDown={onKeyDown}
    />
  );
}

function Caption({ lab }: { lab: Lab }) {
  const [place, within] = captionOf(lab);
  const wrong = lab.wrongCount.value;
  return (
    <p>
      <b id="place">{place}</b>{" "}
      <span id="sub-place" class="muted">
        {within}
      </span>{" "}
      {/* On a phone the summary is below the first screen, so the count also stands here. */}
      <b id="wrong-count" aria-hidden="true">
        {wrong ? `${whole(wrong)} wrong` : ""}
      </b>
    </p>
  );
}

function Units({ lab: { timeline, takeOver } }: { lab: Lab }) {
  const choose = (unit: Unit) => () => {
    takeOver();
    timeline.unit.value = unit;
  };
  return (
    <div class="units" role="radiogroup" aria-label="Step by">
      <span class="muted" aria-hidden="true">
        Step by
      </span>
      {UNITS.map((unit) => (
        <Radio
          key={unit}
          group="unit"
          chosen={timeline.unit.value === unit}
          onChoose={choose(unit)}
        >
          {unit}
        </Radio>
      ))}
    </div>
  );
}

interface Props {
  board: LiveBoard;
  /** Whether it offers Learn. A replay has learned already. */
  learns?: boolean;
  /** Whether it offers to step by update and by token. */
  steps?: boolean;
}

export function Transport({ board, learns = true, steps = true }: Props) {
  const { lab } = board;
  const idle = useComputed(() => !lab.result.value).value;
  const playing = lab.player.playing.value;
  useBoardKeys(board, { l: () => learn(lab), k: () => togglePlay(lab) });
  useDocumentEvent("keydown", (event) => followClicker(lab, event));
  return (
    <div class="card transport">
      {learns && (
        <button id="learn" class="primary" type="button" onClick={() => learn(lab)}>
          Learn
        </button>
      )}
      <div class="row playback">
        <IconButton icon="back" label="Step back" disabled={idle} onClick={() => stepBy(lab, -1)} />
        <IconButton
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          disabled={idle}
          onClick={() => togglePlay(lab)}
        />
        <IconButton
          icon="forward"
          label="Step forward"
          disabled={idle}
          onClick={() => stepBy(lab, 1)}
        />
      </div>
      <div class="track">
        <WrongBars lab={lab} />
        <Slider lab={lab} />
      </div>
      <div class="caption">
        <Caption lab={lab} />
        {steps && !idle && <Units lab={lab} />}
      </div>
    </div>
  );
}
