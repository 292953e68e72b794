import type { Lab } from "../../run/lab";
import { Formula } from "../../ui/formula";
import { slopeForm, weightForm, weightList, withoutLine } from "../../words/equations";
import { everyDigit } from "../../words/numbers";

/** The line on show, written out. */
export function Equations({ lab }: { lab: Lab }) {
  const model = lab.snapshot.value?.model;
  if (!model || model.network) return null;
  return (
    <div class="equations">
      {model.line && (
        <p id="slope-form">{withoutLine(model) ?? <Formula text={slopeForm(model.line)} />}</p>
      )}
      <p id="weight-form">
        <Formula text={weightForm(model)} />
      </p>
      <dl id="weight-list" class={everyDigit.value ? "long" : undefined}>
        {weightList(model).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
