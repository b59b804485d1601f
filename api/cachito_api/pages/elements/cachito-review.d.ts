/** A reply of `games/review` or `tables/review`, as the API's JSON has it. */
export interface Review {
  seat: number;
  accuracy: number;
  moves: readonly object[];
  rounds: readonly object[];
  winning_chances: readonly number[];
}

export class CachitoReview extends HTMLElement {
  review?: Review | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "cachito-review": CachitoReview;
  }
}
