import { isTyping } from "../browser/keys";
import { openDialog, showDialog } from "./dialog";
import { useDocumentEvent } from "./hooks";
import { present, presenting, withPanels } from "./presenting";

/** @param panels whether the page has panels that Present leaves out */
export function PresentButtons({ panels }: { panels?: boolean }) {
  useDocumentEvent("fullscreenchange", () => document.fullscreenElement || present(false));
  useDocumentEvent("keydown", (event) => {
    if (isTyping(event) || event.defaultPrevented || openDialog.value) return;
    if (event.key === "?") showDialog("keys");
    if (event.key === "Escape") present(false);
  });
  function togglePanels() {
    withPanels.value = !withPanels.value;
  }
  return (
    <>
      {panels && presenting.value && (
        <button type="button" aria-pressed={withPanels.value} onClick={togglePanels}>
          Panels
        </button>
      )}
      <button type="button" class="wide-only" onClick={() => present(!presenting.value)}>
        {presenting.value ? "Exit" : "Present"}
      </button>
      <button
        type="button"
        class="wide-only"
        aria-label="Shortcuts"
        onClick={() => showDialog("keys")}
      >
        ?
      </button>
    </>
  );
}
