import type { Lab } from "../../run/lab";
import { Dialog } from "../../ui/dialog";
import type { Autosave } from "../saving/autosave";
import { OwnBoards } from "./own-boards";
import { ReadyMade } from "./ready-made";

/** @param autosave null in an embed, which keeps no boards */
export const BoardsDialog = ({ lab, autosave }: { lab: Lab; autosave: Autosave | null }) => (
  <Dialog name="boards" title="Boards" wide>
    <div class="board-groups">
      {autosave && <OwnBoards lab={lab} autosave={autosave} />}
      <ReadyMade lab={lab} autosave={autosave} />
    </div>
  </Dialog>
);
