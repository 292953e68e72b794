// The controls that say how a table is to be read.

import type { Preview } from "../../model/replies.gen";
import { Checkbox, Menu } from "../../ui/fields";
import type { Choice, Choices, MenuName } from "./choices";

type Options = [string, string][];

interface Props {
  preview: Preview;
  choices: Choices;
  /** Choices on their way to the server, which the controls show meanwhile. */
  pending: Choices | null;
  onChoose: (name: Choice, value: string) => void;
}

const sheetText = (sheet: string) =>
  sheet.includes("/") ? `A class per sheet: ${sheet.replaceAll("/", ", ")}` : sheet;

export function ChoiceMenus({ preview, choices, pending, onChoose }: Props) {
  const shownFor = (name: Exclude<Choice, "skip_gaps">) =>
    pending?.[name] ?? `${preview[name] ?? ""}`;
  const menu = (name: "sheet" | MenuName, label: string, options: Options) =>
    options.length > 1 && (
      <Menu
        id={`import-${name}`}
        label={label}
        options={options}
        value={shownFor(name)}
        onChange={(value) => onChoose(name, value)}
      />
    );
  const columns: Options = preview.columns.map((name, j) => [`${j}`, name]);
  const classes: Options = preview.classes.map((name) => [name, name]);
  if (classes.length > 2 || !preview.red || !preview.green) classes.push(["", "All the rest"]);
  const skipsGaps = (pending ?? choices).skip_gaps === "true";
  return (
    <>
      {menu(
        "sheet",
        "Sheet",
        preview.sheets.map((sheet) => [sheet, sheetText(sheet)]),
      )}
      {menu("x", "Across", columns)}
      {menu("y", "Up", columns)}
      {menu("label", "Label column", [...columns, ["none", "None (all grey)"]])}
      {menu("red", "Red is", classes)}
      {menu("green", "Green is", classes)}
      <Checkbox
        id="import-header"
        label="The first row names the columns"
        checked={shownFor("header") === "true"}
        onChange={(on) => onChoose("header", `${on}`)}
      />
      {(preview.gaps || skipsGaps) && (
        <Checkbox
          id="import-skip_gaps"
          label="Keep just the whole rows, however few"
          checked={skipsGaps}
          onChange={(on) => onChoose("skip_gaps", `${on}`)}
        />
      )}
    </>
  );
}
