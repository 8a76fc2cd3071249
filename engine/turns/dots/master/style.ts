/** The constants of the search. `npm run tune -- dots-search` plays a change to them against these. */
export const STYLE = {
  /** How strongly a move's prior draws the search to it. */
  curiosity: 0.5,
  /** The power that turns the policy's weights into priors. Below 1, it gives unlikely moves more of a chance. */
  sharpness: 0.6,
  /** At most how many real tries the later plays of a point count for. */
  hindsight: 30,
  /** How much worse than its parent an untried move is taken to be. */
  wariness: 0.05,
  /** The most moves in a playout. */
  horizon: 80,
};

export type Style = Readonly<typeof STYLE>;
