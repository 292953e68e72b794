// The control for one setting.

import { SETTING_CHECKS, type Settings } from "../../model/declared.gen";
import { ruleOf, weightCount } from "../../model/settings";
import type { Lab } from "../../run/lab";
import { modelAt } from "../../run/snapshot";
import { Checkbox, Field, Menu } from "../../ui/fields";
import { editable, typedNumber } from "../../words/numbers";
import { changeAndSay } from "./change-and-say";
import { FORM } from "./form.gen";
import type { Row } from "./row";
import { typedCount, typedList } from "./typing";

const MINI_BATCH = 8;
const TYPING = {
  number: { parse: typedNumber, mode: "decimal" },
  integer: { parse: typedCount, mode: "numeric" },
  array: { parse: typedList, mode: undefined },
} as const;

interface Props {
  lab: Lab;
  row: Row;
}

const setter =
  ({ lab, row }: Props) =>
  (value: unknown) =>
    changeAndSay(lab, { [row.name]: value });

function Typed(props: Props & { id: string; label: string; type: keyof typeof TYPING }) {
  const { lab, row, id, label, type } = props;
  const { parse, mode } = TYPING[type];
  const enter = (text: string) =>
    SETTING_CHECKS[row.name](parse(text)) ? setter(props)(parse(text)) : row.refusal;
  return (
    <Field
      id={id}
      label={label}
      inputMode={mode}
      value={[lab.settings.value[row.name]].flat().join(", ")}
      onEnter={enter}
    />
  );
}

function Batch(props: Props) {
  const { lab, row } = props;
  const { batch } = lab.settings.value;
  const kind = batch === "all" ? "all" : batch === 1 ? "one" : "typed";
  const choose = (choice: string) => setter(props)({ one: 1, typed: MINI_BATCH }[choice] ?? choice);
  return (
    <>
      <Menu id="set-batch" label={row.label} options={row.choices} value={kind} onChange={choose} />
      {kind === "typed" && (
        <Typed {...props} id="set-batch-size" label={row.typedLabel} type="integer" />
      )}
    </>
  );
}

/** Typing begins from the weights that the run now starts with. */
function startInForce({ result, settings }: Lab) {
  const weights = result.value && modelAt(result.value, 0).trained;
  return (
    weights?.map((w) => Number(w.toPrecision(12))) ?? Array(weightCount(settings.value)).fill(0)
  );
}

function Start(props: Props) {
  const { lab, row } = props;
  const [{ start }, count] = [lab.settings.value, weightCount(lab.settings.value)];
  const choose = (choice: string) => setter(props)(choice === "typed" ? startInForce(lab) : choice);
  function enter(text: string) {
    const weights = typedList(text);
    if (weights.length === count && SETTING_CHECKS.start(weights)) return setter(props)(weights);
    return `Starting weights must be ${count} numbers, b first, with commas between.`;
  }
  return (
    <>
      <Menu
        id="set-start"
        label={row.label}
        options={row.choices}
        value={Array.isArray(start) ? "typed" : start}
        onChange={choose}
      />
      {Array.isArray(start) && (
        <Field
          id="set-weights"
          label={row.typedLabel}
          value={start.map(editable).join(", ")}
          onEnter={enter}
        />
      )}
    </>
  );
}

export function applies(name: keyof Settings, settings: Settings) {
  if (!ruleOf(settings).settings.includes(name)) return false;
  const shuffles = settings.order === "shuffled" && ruleOf(settings).settings.includes("order");
  return name !== "seed" || settings.start === "random" || shuffles;
}

export function Setting(props: Props) {
  const { name, label, type, choices } = props.row;
  const settings = props.lab.settings.value;
  const [id, onChange] = [`set-${name}`, setter(props)];
  if (!applies(name, settings)) return null;
  if (name === "batch") return <Batch {...props} />;
  if (name === "start") return <Start {...props} />;
  if (type === "menu")
    return (
      <Menu
        id={id}
        label={label}
        options={choices}
        value={`${settings[name]}`}
        onChange={onChange}
      />
    );
  if (type === "boolean")
    return <Checkbox id={id} label={label} checked={Boolean(settings[name])} onChange={onChange} />;
  return <Typed {...props} id={id} label={label} type={type} />;
}

export const SettingRows = ({ lab, which }: { lab: Lab; which: (row: Row) => boolean }) => (
  <>
    {FORM.filter(which).map((row) => (
      <Setting key={row.name} lab={lab} row={row} />
    ))}
  </>
);
