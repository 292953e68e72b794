import { effect, signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { createBoard, type LiveBoard } from "../board/board";
import { thisTab } from "../browser/storage";
import { BoardsDialog } from "../features/boards/boards-dialog";
import { Hand } from "../features/hand/hand";
import { revealLift } from "../features/lift/lift-view";
import { NewFeatures } from "../features/lift/new-features";
import { Neuron } from "../features/neuron/neuron";
import { AddRandom } from "../features/random/add-random";
import { type Autosave, startAutosave } from "../features/saving/autosave";
import { FileIntake } from "../features/saving/file-intake";
import { createOpener } from "../features/saving/opening";
import { recallEveryDigit, rememberTextbook } from "../features/settings/preferences";
import { ShareDialog } from "../features/sharing/share-dialog";
import type { Remedy } from "../features/summary/outcome";
import { Summary } from "../features/summary/summary";
import { Transport } from "../features/transport/transport";
import { BLANK } from "../model/doc";
import { clearBoard } from "../model/edits";
import type { Saved } from "../model/saved";
import { createLab, type Lab } from "../run/lab";
import { serverEngine } from "../run/server-engine";
import { BoardView } from "../ui/board-view";
import { closeDialog, showDialog } from "../ui/dialog";
import { lazy } from "../ui/lazy";
import { showPage } from "../ui/page";
import { PresentButtons } from "../ui/present-buttons";
import { showsPanels } from "../ui/presenting";
import { boardShortcuts, ShortcutsDialog } from "../ui/shortcuts";
import { Tabs } from "../ui/tabs";
import { Tools } from "../ui/tools";
import { UndoRedo } from "../ui/undo";

const Cost = lazy(async () => (await import("../features/cost/cost-tab")).CostTab);
const Data = lazy(async () => (await import("../features/table/data-tab")).DataTab);
const Form = lazy(async () => (await import("../features/settings/settings-tab")).SettingsTab);
const Import = lazy(async () => (await import("../features/import/import-dialog")).ImportDialog);

const tab = signal(thisTab.read("tab") ?? "");
/** The file or the pasted cells that the import dialog is reading. */
const table = signal<Blob | null>(null);

interface Props {
  board: LiveBoard;
  /** Null in an embed, which keeps nothing. */
  autosave: Autosave | null;
  open: (saved: Saved) => void;
}

/** The two ways out are both explained in the Neuron tab. */
function showRemedy(remedy: Remedy) {
  if (remedy === "features" || remedy === "mob") tab.value = "Neuron";
  revealLift.value = remedy === "features";
}

function openTable(content: Blob) {
  closeDialog();
  table.value = content;
}

function Details({ board, chooseFile }: { board: LiveBoard; chooseFile: () => void }) {
  const { lab } = board;
  const panels = {
    Neuron: [<Neuron board={board} />, <Hand lab={lab} />, <NewFeatures lab={lab} />],
    Cost: <Cost lab={lab} />,
    Data: <Data lab={lab} chooseFile={chooseFile} />,
    Settings: <Form lab={lab} />,
  };
  return showsPanels.value ? <Tabs panels={panels} chosen={tab} /> : null;
}

function BoardPage({ board, autosave, open }: Props) {
  const { lab } = board;
  const chooser = useRef<HTMLInputElement>(null);
  const chooseFile = () => chooser.current?.click();
  const clear = () => lab.startOver((doc) => (doc.tokens.length ? clearBoard(doc) : doc));
  return (
    <>
      <h1 class="unseen">The board</h1>
      <div class="stage">
        <div class="row spread toolbar">
          <Tools board={board} tools={["green", "red", "grey", "line", "erase"]} />
          <div class="row">
            <UndoRedo lab={lab} />
            <AddRandom board={board} />
            <button type="button" aria-haspopup="dialog" onClick={() => showDialog("boards")}>
              Boards
            </button>
            <button type="button" onClick={clear}>
              Clear
            </button>
          </div>
        </div>
        <BoardView board={board} invitation="Click or tap to drop tokens" />
        <Transport board={board} />
      </div>
      <div class="side">
        <Summary lab={lab} onRemedy={showRemedy} />
        {autosave && <Details board={board} chooseFile={chooseFile} />}
      </div>
      <FileIntake chooser={chooser} onTable={openTable} onExperiment={open} />
      {table.value && <Import lab={lab} content={table.value} />}
      <BoardsDialog lab={lab} autosave={autosave} />
      <ShareDialog board={board} chooseFile={chooseFile} />
      <ShortcutsDialog shortcuts={boardShortcuts({ undo: true })} />
    </>
  );
}

/** Once work has begun, the rest of the page is fetched, so that an outage takes none of it away. */
function preloadOnFirstEdit({ doc }: Lab) {
  const first = doc.value;
  const stop = effect(() => {
    if (doc.value === first) return;
    for (const part of [Cost, Data, Form, Import]) part.preload();
    stop();
  });
}

export default function start() {
  const lab = createLab(BLANK, serverEngine);
  const autosave = document.body.classList.contains("embedded") ? null : startAutosave(lab);
  const open = createOpener(lab, autosave);
  if (autosave) {
    rememberTextbook(lab.settings);
    preloadOnFirstEdit(lab);
    tab.subscribe((title) => thisTab.write("tab", title));
  }
  recallEveryDigit();
  function share() {
    lab.takeOver();
    showDialog("share");
  }
  const actions = (
    <>
      <button id="share" type="button" onClick={share}>
        Share
      </button>
      <PresentButtons panels />
    </>
  );
  showPage(<BoardPage board={createBoard(lab)} autosave={autosave} open={open} />, actions);
}
