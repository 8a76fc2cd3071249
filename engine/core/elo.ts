/** The score, from 0 to 1, that a player of `rating` is expected to make against `opponent`. */
export const expectedScore = (rating: number, opponent: number): number =>
  1 / (1 + 10 ** ((opponent - rating) / 400));
