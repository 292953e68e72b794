// The question put to the class, and its result.

import type { ComponentChildren, RefObject } from "preact";
import type { Label, Point } from "../../model/doc";
import type { Vote } from "../../model/replies.gen";
import { colourName } from "../../words/colours";
import { coordinates, counted } from "../../words/numbers";

const Answer = ({
  who,
  label,
  otherwise,
  note,
}: {
  who: string;
  label: Label;
  otherwise: string;
  note: string;
}) => (
  <div>
    <p class="muted">{who}</p>
    <b>
      <i class={`token ${colourName(label)}`} />
      {label === null ? otherwise : colourName(label)}
    </b>
    <p class="note">{note}</p>
  </div>
);

function VoteResult({ vote: { cast, green, kraken } }: { vote: Vote }) {
  const [greens, reds] = [green ?? 0, cast - (green ?? 0)];
  const majority = greens === reds ? null : greens > reds ? 1 : 0;
  return (
    <div id="vote-result" class="vote-result">
      <Answer
        who="The class says"
        label={majority}
        otherwise={cast ? "a draw" : "nothing"}
        note={`${greens} green, ${reds} red`}
      />
      <Answer
        who="The kraken says"
        label={kraken}
        otherwise="nothing"
        note={kraken === null ? "It has no tokens to learn from." : ""}
      />
    </div>
  );
}

interface Props {
  spot: Point;
  vote: Vote | null;
  /** Whether to say how many have voted. */
  counts?: boolean;
  card?: RefObject<HTMLElement | null>;
  children: ComponentChildren;
}

export const VoteCard = ({ spot, vote, counts, card, children }: Props) => (
  <section ref={card} id="vote" class="card stack vote" aria-label="The vote" tabIndex={-1}>
    <p id="vote-text" class="ask" aria-live="polite">
      Is the grey token at {coordinates(spot)} green or red?
      {counts && vote && ` ${counted(vote.cast, "vote").replace(" ", "\u00a0")}.`}
    </p>
    {vote?.revealed && <VoteResult vote={vote} />}
    {children}
  </section>
);
