// Can a child beat Easy? This plays it against a stand-in: one who counts captures but sees no tactics, and
// who makes three moves in ten blindly.
import { range } from '../../../engine/core/lists.js';
import { pick, roll, seededRandom, type Random } from '../../../engine/core/random.js';
import { computer } from '../../../engine/turns/chess/computer.js';
import { boardOf, spellMove } from '../../../engine/turns/chess/diagram.js';
import { legalMovesOf } from '../../../engine/turns/chess/generate.js';
import { chess, type ChessMove, type ChessState } from '../../../engine/turns/chess/index.js';
import { Search } from '../../../engine/turns/chess/search.js';
import { computerMove } from '../../../engine/turns/computer.js';
import { commandLine } from '../../setup/command/line.js';

const GAMES = 200;
const BLIND_SHARE = 0.3;

function beginnersMove(state: ChessState, random: Random): ChessMove {
  const board = boardOf(state);
  const legal = legalMovesOf(board);
  if (random() < BLIND_SHARE) return spellMove(pick(random, legal));
  const search = new Search(board, state.seen, { depth: 1, settles: true, nodes: 4000 });
  return spellMove(search.bestOf(legal.map((move) => ({ move, whim: roll(random, 0, 70) }))));
}

function playGame(seed: number): 'won' | 'drew' | 'lost' {
  const random = seededRandom(seed);
  const seat = seed % 2;
  let view = chess.createGame({}, seed);
  for (let ply = 0; view.status.kind === 'playing'; ply++) {
    const move =
      view.toMove === seat
        ? beginnersMove(view, random)
        : computerMove(computer, { view, level: 'easy', seed, ply });
    view = chess.applyMove(view, chess.parseMove(move));
  }
  const { winner } = view.status;
  return winner === null ? 'drew' : winner === seat ? 'won' : 'lost';
}

commandLine('Usage: npm run arena -- beginner').parse({});
const results = range(GAMES).map(playGame);
const tally = ['won', 'drew', 'lost'].map(
  (kind) => `${kind} ${results.filter((result) => result === kind).length}`,
);
console.log(`In ${GAMES} games against easy, the beginner ${tally.join(', ')}.`);
