// Games that are said to be against Master: some that were, and some in which a weaker player took its seat.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { at } from '../../../engine/core/lists.js';
import { mixSeed } from '../../../engine/core/random.js';
import { randomAt } from '../../../engine/turns/computer.js';
import { type GameDefinition } from '../../../engine/turns/contract.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import type { StoredMatch } from '../../../engine/turns/match.js';
import { seatsOf, teamsOf } from '../../../engine/turns/seats.js';
import { anyLegalMove } from '../../../engine/turns/testing/random-play.js';
import { playGame } from './duel.js';
import type { Player, Terms } from './player.js';
import { playerNamed } from './players.js';

/** Who really has Master's seat, and who has the member's. A time is in CPU milliseconds a move. */
export interface Pairing {
  readonly player: string;
  readonly ms: number;
  readonly member: string;
  readonly memberMs?: number;
}

export interface ClaimedGame extends Pairing {
  readonly stored: StoredMatch;
  readonly memberWon: boolean;
}

/** Choices from the New game form, taken in turn. Most make for short games. */
const FORMS: Readonly<Record<string, readonly Record<string, string>[]>> = {
  checkers: [{ rules: 'russian' }, { rules: 'english' }],
  dots: [
    { size: '10', targetCaptures: '5' },
    { size: '10', targetCaptures: '10' },
    { size: '15', targetCaptures: '5' },
  ],
  dominoes: [
    { target: '51' },
    { target: '51' },
    { target: '51', players: '4' },
    {},
    { target: '51', players: '3' },
  ],
};

const playerOn = async (name: string, terms: Terms): Promise<Player> =>
  name === 'random'
    ? { chooseMove: (turn) => anyLegalMove(terms.game, turn.view, randomAt({ ...turn, level: 'easy' })) }
    : playerNamed(name, terms);

async function play(
  game: GameDefinition,
  pairing: Pairing,
  seed: number,
  index: number,
): Promise<ClaimedGame> {
  const forms = FORMS[game.id] ?? [{}];
  const options = optionsFrom(game, at(forms, (index >> 1) % forms.length));
  const terms = { game, options, ms: pairing.ms };
  const players = [
    await playerOn(pairing.member, { ...terms, ms: pairing.memberMs ?? 0 }),
    await playerOn(pairing.player, terms),
  ] as const;
  const teams = teamsOf(game, options);
  const team = index % new Set(teams).size;
  const duelSeed = mixSeed(seed, index);
  const { moves, winner } = await playGame({ terms, players, seed: duelSeed, opening: 0 }, team);
  const computers = seatsOf(options).filter((seat) => teams[seat] !== team);
  return {
    ...pairing,
    stored: { options, seed: mixSeed(duelSeed, 0), moves, computers },
    memberWon: winner === 0,
  };
}

/** Plays one, unless `folder` has it from an earlier run. */
export async function claimedGame(
  game: GameDefinition,
  pairing: Pairing,
  { seed, index, folder }: { seed: number; index: number; folder: string },
): Promise<ClaimedGame> {
  const { player, ms, member, memberMs } = pairing;
  const file = join(
    folder,
    `${[game.id, seed, index, player, ms, member, memberMs ?? []].flat().join('-')}.json`,
  );
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8')) as ClaimedGame;
  const played = await play(game, pairing, seed, index);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, JSON.stringify(played));
  return played;
}

const honest = (ms: number, member: string, memberMs?: number): Pairing => ({
  player: 'master',
  ms,
  member,
  ...(memberMs && { memberMs }),
});

/** From the last seconds of a chess clock, by way of a slow phone, to a desktop. A stronger Master makes it lose. */
export const HONEST: readonly Pairing[] = [
  honest(2, 'master', 20),
  honest(2, 'normal'),
  honest(10, 'master', 30),
  honest(10, 'easy'),
  honest(30, 'normal'),
  honest(100, 'easy'),
  honest(2, 'easy'),
  honest(10, 'normal'),
  honest(950, 'easy'),
  honest(2, 'master', 10),
  honest(30, 'master', 30),
  honest(100, 'master', 100),
  honest(100, 'normal'),
  honest(300, 'normal'),
  honest(100, 'hard'),
  honest(300, 'random'),
  honest(950, 'normal'),
];

export const FORGED: readonly Pairing[] = ['random', 'easy'].map((player) => ({
  player,
  ms: 0,
  member: 'normal',
}));
