import { at } from '../../core/lists.js';
import { moverOf, turnOf, type GameDefinition } from '../contract.js';
import { hasPart, loadPart, manifests } from '../games.js';
import { MOST_MOVES } from '../match.js';
import { playStep } from '../step.js';
import type { Dialect, Fault, Notation, Sheet } from './notation.js';
import { withoutRuleDraws } from './rule-draws.js';
import { moveLabel } from './write.js';

/** A sheet as the rules read it. The moves before a fault are kept. */
export interface Reading {
  readonly game: string;
  /** `null` if the fault leaves nothing to show. */
  readonly options: object | null;
  readonly moves: readonly object[];
  readonly fault: Fault | null;
}

const LONGEST_QUOTE = 80;

function play(game: GameDefinition, dialect: Dialect, { unclosed }: Sheet): Reading {
  const { options, words } = dialect;
  const moves: object[] = [];
  let state = game.createGame(options, 0);
  const stop = (kind: Fault['kind'], text: string): Reading => ({
    ...{ game: game.id, options, moves },
    fault: { kind, text, number: moveLabel((game.pliesBefore?.(options) ?? 0) + moves.length) },
  });
  for (const [ply, word] of words.entries()) {
    if (ply === MOST_MOVES) return stop('too-long', String(MOST_MOVES));
    const meanings = dialect.meaningsOf(word, state);
    if (!meanings) return stop(word.includes('\ufffd') ? 'encoding' : 'unreadable', word);
    if (turnOf(state) === null) return stop('game-over', word);
    if (meanings.length !== 1) return stop(meanings.length ? 'ambiguous' : 'illegal', word);
    const played = playStep(game, state, { seat: moverOf(state), move: meanings[0], seed: 0, ply });
    moves.push(played.move);
    state = played.state;
  }
  return unclosed ? stop('unclosed', unclosed) : { game: game.id, options, moves, fault: null };
}

function readingsBy(game: GameDefinition, notation: Notation, sheet: Sheet): Reading[] {
  const dialects = notation.dialectsOf(sheet);
  if ('kind' in dialects) return [{ game: game.id, options: null, moves: [], fault: dialects }];
  return dialects.map((dialect) => play(game, dialect, sheet));
}

/** Files often fail to say which game or rules they hold, so the reading that gets furthest stands. */
export async function loadReader(): Promise<(sheet: Sheet, extension?: string) => Reading> {
  const readers = await Promise.all(
    manifests
      .filter(({ id }) => hasPart(id, 'notation'))
      .map(async ({ id }) => ({
        game: withoutRuleDraws(await loadPart(id, 'rules')),
        notation: await loadPart(id, 'notation'),
      })),
  );
  return (sheet, extension) => {
    const named = readers.some(({ notation }) => notation.extension === extension) ? extension : 'pgn';
    const claimants = readers.filter(({ notation }) => notation.claims(sheet));
    const readings = [...(claimants.length > 0 ? claimants : readers)]
      .sort((a, b) => Number(b.notation.extension === named) - Number(a.notation.extension === named))
      .flatMap(({ game, notation }) => readingsBy(game, notation, sheet))
      .sort((a, b) => b.moves.length - a.moves.length);
    const { fault, ...best } = at(readings, 0);
    return { ...best, fault: fault && { ...fault, text: fault.text.slice(0, LONGEST_QUOTE) } };
  };
}
