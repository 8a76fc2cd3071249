export type Metal = 'bronze' | 'silver' | 'gold';

/** Something to earn once. Its id is stored for good; its words are `<id>.name` and `<id>.text` in `awards`. */
export interface Award<Deed> {
  readonly id: string;
  readonly metal: Metal;
  earnedBy(deed: Deed): boolean;
}

/** Each game's awards, by the game's id. */
export type AwardLists<Deed> = Readonly<Record<string, readonly Award<Deed>[]>>;

export const awardsEarned = <Deed>(lists: AwardLists<Deed>, game: string, deed: Deed): string[] =>
  (lists[game] ?? []).filter((award) => award.earnedBy(deed)).map(({ id }) => id);
