// Everything that a student or a teacher can do to a room: its request, and what it will change.

import { withAt } from "../../model/lists";
import type { RoomView } from "../../model/replies.gen";

export type Action =
  | { kind: "put-token"; name: string; x: number; y: number; label: 0 | 1 }
  | { kind: "erase-token"; name: string }
  | { kind: "ballot"; vote: string; label: 0 | 1 }
  | { kind: "rules"; rules: { frozen?: boolean; tokens_each?: number } }
  | { kind: "remove-token"; id: number }
  | { kind: "remove-student"; student: number }
  | { kind: "clear" }
  | { kind: "call-vote"; vote: string; x: number; y: number }
  | { kind: "reveal"; vote: string; iterations: number }
  | { kind: "end-vote" }
  | { kind: "close" };

export type RoomRequest = [method: string, path: string, body?: object];

export function requestFor(action: Action): RoomRequest {
  switch (action.kind) {
    case "put-token":
      return [
        "PUT",
        `/me/tokens/${action.name}`,
        { x: action.x, y: action.y, label: action.label },
      ];
    case "erase-token":
      return ["DELETE", `/me/tokens/${action.name}`];
    case "ballot":
      return ["PUT", `/me/votes/${action.vote}`, { label: action.label }];
    case "rules":
      return ["PATCH", "", action.rules];
    case "remove-token":
      return ["DELETE", `/tokens/${action.id}`];
    case "remove-student":
      return ["DELETE", `/students/${action.student}`];
    case "clear":
      return ["DELETE", "/tokens"];
    case "call-vote":
      return ["PUT", `/votes/${action.vote}`, { x: action.x, y: action.y }];
    case "reveal":
      return ["PUT", `/votes/${action.vote}/reveal`, { iterations: action.iterations }];
    case "end-vote":
      return ["DELETE", "/votes"];
    case "close":
      return ["DELETE", ""];
  }
}

/** The room as it will be once the server has taken the action. A result is never guessed. */
export function foresee(view: RoomView, action: Action): RoomView {
  const { tokens, vote } = view;
  switch (action.kind) {
    case "put-token": {
      const { name, x, y, label } = action;
      const at = tokens.findIndex((token) => token.name === name);
      const token = { id: tokens[at]?.id ?? 0, student: view.you ?? 0, x, y, label, name };
      return { ...view, tokens: at < 0 ? [...tokens, token] : withAt(tokens, at, token) };
    }
    case "erase-token":
      return { ...view, tokens: tokens.filter(({ name }) => name !== action.name) };
    case "ballot": {
      const open = vote?.id === action.vote && !vote.revealed;
      return open ? { ...view, vote: { ...vote, mine: action.label } } : view;
    }
    case "rules":
      return { ...view, ...action.rules };
    case "remove-token":
      return { ...view, tokens: tokens.filter(({ id }) => id !== action.id) };
    case "remove-student":
      return {
        ...view,
        students: view.students.filter((student) => student !== action.student),
        tokens: tokens.filter(({ student }) => student !== action.student),
      };
    case "clear":
      return { ...view, tokens: [] };
    case "call-vote": {
      const hidden = { revealed: false, green: null, kraken: null, tokens: null };
      const { vote: id, x, y } = action;
      return { ...view, vote: { id, x, y, cast: 0, mine: null, ...hidden } };
    }
    case "end-vote":
      return { ...view, vote: null };
    case "reveal":
    case "close":
      return view;
  }
}

/** A changed mind is all that is sent, or a reveal could fall between the two ballots. */
export const isReplacedBy = (action: Action, later: Action) =>
  action.kind === "ballot" && later.kind === "ballot" && action.vote === later.vote;
