import type { ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from "react";
import type { CachitoReview as ReviewElement } from "./cachito-review.js";
import type { CachitoTable as TableElement, Cue, TableMove } from "./cachito-table.js";

export type { Review } from "./cachito-review.js";
export type { Cue, TableMove, View } from "./cachito-table.js";

export interface TableProps extends HTMLAttributes<HTMLElement>, Pick<TableElement, "view" | "odds" | "sending" | "preview"> {
  onMove?: (move: TableMove) => void;
  onCue?: (cue: Cue) => void;
  onPick?: (move: TableMove) => void;
  onRead?: (resolution: object) => void;
}

export interface ReviewProps extends HTMLAttributes<HTMLElement>, Pick<ReviewElement, "review"> {}

export const CachitoTable: ForwardRefExoticComponent<TableProps & RefAttributes<TableElement>>;
export const CachitoReview: ForwardRefExoticComponent<ReviewProps & RefAttributes<ReviewElement>>;
