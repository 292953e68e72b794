// What a lesson's step says and asks, and the way on from it.

import { useState } from "preact/hooks";
import type { ShownStep } from "../../model/replies.gen";
import { unseenError } from "../../model/unseen";
import type { Lab } from "../../run/lab";
import { useFocusOn } from "../../ui/focus";
import { attempt } from "../../ui/notice";
import { percent } from "../../words/numbers";
import type { Course } from "./course";

function Question({
  course,
  step,
  onRight,
}: {
  course: Course;
  step: ShownStep;
  onRight: () => void;
}) {
  const [typed, setTyped] = useState("");
  const mark = (check: () => Promise<boolean>) => attempt(async () => (await check()) && onRight());
  function onSubmit(event: Event) {
    event.preventDefault();
    mark(() => course.submit(typed));
  }
  const asking = !course.done.value;
  return (
    <form class="stack" onSubmit={onSubmit}>
      <p id="ask" class="ask">
        {step.ask}
      </p>
      {asking && step.kind === "choice" && (
        <div id="choices" class="stack" role="group" aria-labelledby="ask">
          {step.choices.map((text, answer) => (
            <button key={text} type="button" onClick={() => mark(() => course.check({ answer }))}>
              {text}
            </button>
          ))}
        </div>
      )}
      {asking && step.kind !== "choice" && (
        <div class="row">
          {step.kind === "number" && (
            <input
              id="answer"
              aria-labelledby="ask"
              autocomplete="off"
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          )}
          <button type="submit">Check</button>
        </div>
      )}
    </form>
  );
}

function OrangeArea({ lab }: { lab: Lab }) {
  const [model, { target }] = [lab.snapshot.value?.model, lab.doc.value];
  if (!model || !target) return null;
  return (
    <p id="lesson-note" class="fault">
      The orange area is {percent(unseenError(model, target.weights))} of the field.
    </p>
  );
}

interface Props {
  course: Course;
  title: string;
  /** The next lesson's address, if there is one. */
  following?: string;
}

export function LessonCard({ course, title, following }: Props) {
  const [at, step, done, feedback] = [
    course.at.value,
    course.step.value,
    course.done.value,
    course.feedback.value,
  ];
  const [turns, setTurns] = useState(0);
  const [rights, setRights] = useState(0);
  const say = useFocusOn<HTMLParagraphElement>(turns);
  const onward = useFocusOn<HTMLButtonElement & HTMLAnchorElement>(rights);
  function turn(direction: number) {
    course.goTo(at + direction);
    setTurns(turns + 1);
  }
  const isLast = at + 1 >= course.steps.value.length;
  const resets = course.lab.store.past.value.length > 0 || course.offers("hand");
  return (
    <section class="card lesson" aria-labelledby="lesson-title">
      <div class="row spread">
        <h1 id="lesson-title">{title}</h1>
        {step && (
          <p class="muted">
            Step {at + 1} of {course.steps.value.length}
          </p>
        )}
      </div>
      <p id="say" ref={say} tabIndex={-1}>
        {step?.say}
      </p>
      <OrangeArea lab={course.lab} />
      {step && (
        <Question key={at} course={course} step={step} onRight={() => setRights(rights + 1)} />
      )}
      <p id="feedback" class={done ? "feedback right" : "feedback"} aria-live="polite">
        {step && feedback && [<b>{done ? "Right. " : "Not yet. "}</b>, feedback]}
      </p>
      <div class="row">
        {at > 0 && (
          <button type="button" class="quiet" onClick={() => turn(-1)}>
            Back
          </button>
        )}
        {resets && (
          <button type="button" class="quiet" onClick={course.setUpBoard}>
            Reset the board
          </button>
        )}
        <span class="grow" />
        {done && !isLast && (
          <button ref={onward} type="button" class="primary" onClick={() => turn(1)}>
            Next
          </button>
        )}
        {done && step && isLast && (
          <a ref={onward} id="finish" class="button primary" href={following || "/lessons"}>
            {following ? "Next lesson" : "All lessons"}
          </a>
        )}
      </div>
    </section>
  );
}
