/** A table's `move`, as `tables/act` takes it. */
export interface TableMove {
  action: "bid" | "dudo" | "calza" | "paso" | "double" | "accept" | "concede" | "forfeit";
  bid?: { quantity: number; face: number; zhai?: boolean };
  show?: number[];
  reverse?: boolean;
  /** That of the turn that the player saw. A forfeit has none. */
  turn_id?: string;
}

/** A view as the API's JSON has it. A generated client's needs `SeatViewToJSON`. */
export interface View {
  state: { dice_counts: number[]; round: number };
  turn?: { id: string; seat: number };
  seat?: number;
  cup?: number[];
  actions?: string[];
  events?: { kind: string; text: string; seat?: number }[];
  prompt?: string;
  resolutions?: object[];
  winner?: number;
  seats?: { name: string; computer?: string }[];
  language?: string;
  /** From `rules/explain`, where no table gave the view. */
  terms?: object;
  /** From `games/play`. */
  notes?: { kind: string; text: string }[];
}

export interface CachitoTableEvents extends HTMLElementEventMap {
  move: CustomEvent<TableMove>;
  /** The bid that is being picked has changed. */
  pick: CustomEvent<TableMove>;
  /** A reveal has been read. The detail is its resolution. */
  read: CustomEvent<object>;
}

export class CachitoTable extends HTMLElement {
  view?: View | null;
  /** A reply of `games/odds`. */
  odds?: { standing?: object; raises: object[] } | null;
  sending?: boolean;
  /** What the app has found out about a picked bid that shows dice. */
  preview?: { chance?: number; refusal?: string; isPending?: boolean } | null;

  addEventListener<Type extends keyof CachitoTableEvents>(
    type: Type,
    listener: (event: CachitoTableEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "cachito-table": CachitoTable;
  }
}
