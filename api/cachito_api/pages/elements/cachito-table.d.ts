/** A table's `move`, as `tables/act` takes it. */
export interface TableMove {
  action: "bid" | "dudo" | "calza" | "paso" | "double" | "accept" | "concede" | "forfeit" | "resume";
  bid?: { quantity: number; face: number; zhai?: boolean };
  show?: number[];
  reverse?: boolean;
  /** That of the turn that the player saw. `forfeit` and `resume` have none. */
  turn_id?: string;
}

export interface TableEvent {
  kind: string;
  text: string;
  seat?: number;
}

/** A moment for a sound or a vibration. */
export interface Cue {
  kind: "roll" | "turn" | "bid" | "call" | "lift" | "loss" | "hurry" | "win";
  seat?: number;
}

/** A view as the API's JSON has it. A generated client's needs `SeatViewToJSON`. */
export interface View {
  state: { dice_counts: readonly number[]; round: number };
  turn?: { id: string; seat: number };
  seat?: number;
  cup?: readonly number[];
  actions?: readonly string[];
  events?: readonly TableEvent[];
  prompt?: string;
  resolutions?: readonly object[];
  winner?: number;
  seats?: readonly { name: string; computer?: string; away?: boolean }[];
  language?: string;
  revision?: number;
  last_round?: { resolution: object; events: readonly TableEvent[] };
  notices?: readonly TableEvent[];
  clock?: { turn_seconds: number; seconds_left: number };
  reveal_seconds?: number;
  /** From `rules/explain`, where no table gave the view. */
  terms?: object;
  /** From `games/play`. */
  notes?: { kind: string; text: string }[];
}

export interface CachitoTableEvents extends HTMLElementEventMap {
  move: CustomEvent<TableMove>;
  cue: CustomEvent<Cue>;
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
