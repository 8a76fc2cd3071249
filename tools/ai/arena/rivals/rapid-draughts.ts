import { at, range } from '../../../../engine/core/lists.js';
import { checkers, type CheckersState } from '../../../../engine/turns/checkers/index.js';
import { DARK_SQUARES, jumpedBy } from '../../../../engine/turns/checkers/squares.js';
import type { Checker } from '../../../../engine/turns/checkers/types.js';
import { installPeer } from '../../../setup/command/peers.js';
import type { Player, Terms } from '../player.js';

const DEPTH = 9;

// The part of the package that is used. It numbers the dark squares as DARK_SQUARES does.
interface Sets {
  readonly light: number;
  readonly dark: number;
  readonly king: number;
}

interface Game {
  readonly board: readonly { readonly position?: number; readonly piece?: object }[];
}

interface English {
  readonly EnglishDraughts: { setup(data: { player: string; board: Sets }): Game };
  readonly EnglishDraughtsComputerFactory: {
    alphaBeta(options: {
      maxDepth: number;
    }): (game: Game) => Promise<{ origin: number; destination: number; captures: number[] }>;
  };
}

/** rapid-draughts' own alpha-beta player, with its own evaluation. Our rules referee. */
export async function rapidDraughts({ options }: Terms): Promise<Player<CheckersState>> {
  if (checkers.parseOptions(options).rules !== 'english')
    throw new Error('rapid-draughts plays English checkers only: add --option rules=english.');
  const peer = await installPeer('rapid-draughts', '1.0.6').load<English>('rapid-draughts/english');
  const choose = peer.EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: DEPTH });
  // Its draw count is not ours, so it is left at 0.
  const setUp = (player: string, board: Sets) => peer.EnglishDraughts.setup({ player, board });
  // Its bitboards have an order of their own, which it shows when it is given one piece at a time.
  const bitAt = new Map(
    range(32).map((bit) => {
      const { board } = setUp('light', { light: 2 ** bit, dark: 0, king: 0 });
      return [at(DARK_SQUARES, board.find(({ piece }) => piece)?.position ?? -1), 2 ** bit];
    }),
  );

  return {
    async chooseMove({ view }) {
      const legal = checkers.legalMoves(view);
      // It would search even a forced move.
      if (legal.length === 1) return at(legal, 0);
      const setOf = (holds: (checker: Checker) => boolean) =>
        view.board.reduce(
          (set, checker, square) => set + (checker && holds(checker) ? (bitAt.get(square) ?? 0) : 0),
          0,
        );
      const board = {
        light: setOf(({ player }) => player === 0),
        dark: setOf(({ player }) => player === 1),
        king: setOf(({ king }) => king),
      };
      const game = setUp(view.toMove === 0 ? 'light' : 'dark', board);
      const { origin, destination, captures } = await choose(game);
      const [from, to, ...taken] = [origin, destination, ...captures].map((number) =>
        at(DARK_SQUARES, number),
      );
      const move = legal.find(
        ({ path }) =>
          path[0] === from &&
          path.at(-1) === to &&
          jumpedBy(view, path).sort().join() === taken.sort().join(),
      );
      if (!move)
        throw new Error(`rapid-draughts chose ${origin + 1}-${destination + 1}, which is not legal.`);
      return move;
    },
  };
}
