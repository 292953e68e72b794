import { DEFAULTS } from "../../model/declared.gen";
import type { Doc } from "../../model/doc";
import { lendSettings } from "../../model/settings";
import type { Lab } from "../../run/lab";
import { Checkbox } from "../../ui/fields";
import { everyDigit } from "../../words/numbers";
import { chooseEveryDigit } from "./preferences";
import { SettingRows } from "./setting";

/** Imported data keeps its standardising, without which it may never learn. */
function withDefaults(doc: Doc) {
  const plain = { ...doc, settings: DEFAULTS, loan: null, aside: {} };
  return doc.names && doc.loan?.brought.standardize
    ? lendSettings(plain, { standardize: true })
    : plain;
}

export const SettingsTab = ({ lab }: { lab: Lab }) => (
  <>
    <SettingRows lab={lab} which={(row) => !row.textbook} />
    <h2>Match your textbook</h2>
    <SettingRows lab={lab} which={(row) => row.textbook} />
    <Checkbox
      label="Show twelve digits, not five"
      checked={everyDigit.value}
      onChange={chooseEveryDigit}
    />
    <button type="button" onClick={() => lab.store.edit(withDefaults)}>
      Reset the settings
    </button>
  </>
);
