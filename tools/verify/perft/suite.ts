/** A position and the number of move paths of each length from it, the first entry being one ply. */
export interface PerftCase {
  readonly name: string;
  readonly counts: readonly number[];
  count(depth: number): number;
}
