// The panels that look inside a run. The board has them in tabs; a lesson shows those it needs.

import { mountCost } from "./cost.js";
import { mountFeatures } from "./features.js";
import { mountHand } from "./hand.js";
import { mountLandscape } from "./landscape.js";
import { mountLift } from "./lift.js";
import { mountNeuron } from "./neuron.js";
import { mountSettings } from "./settings.js";

/** @import { Board } from "../board/board.js" */
/** @import { Lab } from "../state/lab.js" */

/** @param {Lab} lab @param {Board} board */
export function mountInside(lab, board) {
  mountHand(lab);
  mountFeatures(lab);
  mountLift(lab);
  mountCost(lab);
  mountLandscape(lab);
  mountSettings(lab);
  mountNeuron(lab, board);
}
