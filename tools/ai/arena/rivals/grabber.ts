import { pick } from '../../../../engine/core/random.js';
import { randomFor } from '../../../../engine/core/seed.js';
import { hasSecrets, moverOf, type FeedEvent } from '../../../../engine/turns/contract.js';
import { foresee } from '../../../../engine/turns/step.js';
import { anyLegalMove } from '../../../../engine/turns/testing/random-play.js';
import type { Player, Terms } from '../player.js';

/** Apart from the streams of the deal, the dice and the computer. */
const FIRST_STREAM = 0x7000_0000;

/** How each game's events tell of a capture. */
interface Taking extends FeedEvent {
  readonly capture?: boolean;
  readonly captured?: number;
  readonly bumped?: object | null;
}

const isCapture = (event: Taking | undefined): boolean =>
  Boolean(event?.capture ?? event?.captured ?? event?.bumped);

/** Captures when it can, and otherwise makes any legal move. Where no capture can be seen, every move is random. */
export const grabber = ({ game }: Terms): Player => ({
  chooseMove({ view, seed, ply }) {
    const [seat, random] = [moverOf(view), randomFor(seed, FIRST_STREAM + ply)];
    const moves = hasSecrets(game) ? [] : game.legalMoves(view, seat);
    const captures = moves.filter((move) => isCapture(foresee(game, view, seat, move)?.event));
    return captures.length > 0 ? pick(random, captures) : anyLegalMove(game, view, random);
  },
});
