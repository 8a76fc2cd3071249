import { asObject } from '../../../engine/core/parse.js';
import { pick } from '../../../engine/core/random.js';
import { parseMistake } from '../../../engine/puzzles/mistakes.js';
import { writeFen as writeCheckersFen } from '../../../engine/turns/checkers/fen.js';
import { checkers } from '../../../engine/turns/checkers/index.js';
import { findFen as findCheckersFen } from '../../../engine/turns/checkers/pasted-fen.js';
import { writePdn } from '../../../engine/turns/checkers/pdn.js';
import { SPELLINGS } from '../../../engine/turns/checkers/spellings.js';
import type { CheckersOptions, CheckersState } from '../../../engine/turns/checkers/types.js';
import { writeFen } from '../../../engine/turns/chess/diagram.js';
import { chess } from '../../../engine/turns/chess/index.js';
import { findFen } from '../../../engine/turns/chess/pasted-fen.js';
import { writePgn } from '../../../engine/turns/chess/pgn.js';
import type { ChessState } from '../../../engine/turns/chess/types.js';
import { moverOf, turnOf, type GameDefinition, type Position } from '../../../engine/turns/contract.js';
import { loadReader } from '../../../engine/turns/notation/read.js';
import { withoutRuleDraws } from '../../../engine/turns/notation/rule-draws.js';
import { splitSheets } from '../../../engine/turns/notation/sheets.js';
import type { SheetGame } from '../../../engine/turns/notation/write.js';
import { requireGame } from '../../../engine/turns/registry.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { anyLegalMove } from '../../../engine/turns/testing/random-play.js';
import { MoveTree, type TreeNode } from '../../../game-client/features/analysis/move-tree.js';
import { parseOrigin } from '../../../game-client/features/analysis/origin.js';
import { anyKey, anyOpening } from '../../../host/testing/payloads.js';
import { refuse, type Parser } from './parser.js';

// What is read of the games that have a notation: files, positions, analyses and mistakes.

interface Written {
  game: GameDefinition;
  extension: string;
  write(sheet: SheetGame<object, object>): string;
  fenOf(state: Position, options: object): string;
  /** The FEN in a pasted text, as the position editor finds it and writes it again. */
  fenIn(text: string, options: object): string;
}

const WRITTEN: readonly Written[] = [
  {
    ...{ game: chess, extension: 'pgn', write: writePgn },
    fenOf: (state: ChessState) => writeFen(state),
    fenIn: (text) => writeFen(findFen(text)),
  },
  {
    ...{ game: checkers, extension: 'pdn', write: writePdn },
    fenOf: (state: CheckersState, { rules }: CheckersOptions) =>
      writeCheckersFen({ board: state.board, toMove: turnOf(state) === 1 ? 1 : 0 }, SPELLINGS[rules].name),
    fenIn: (text, { rules }: CheckersOptions) =>
      writeCheckersFen(findCheckersFen(text, rules), SPELLINGS[rules].name),
  },
];
const ASIDES = ['{a comment}', '(1. e4 (1. d4))', '$2', '; a line\n', '<1>', '!?', '1-0', '[Event "Next"]'];

const readSheet = await loadReader();

/** A text is given in pieces, so that a change may hit one word, or drop, repeat or reorder some. */
const joined = (raw: unknown): string =>
  (Array.isArray(raw) ? raw : [raw]).filter((piece) => typeof piece === 'string').join('');

const fileParser = (written: Written): Parser => [
  `${written.extension} files`,
  (random) => {
    const { options, moves } = anyOpening(written.game, random, 16);
    const text = written.write({
      options,
      moves,
      names: ['Вера', 'A "B"'],
      result: null,
      date: '2026-03-04',
    });
    return {
      valid: text.split(/(?<=\s)/).flatMap((word) => (random() < 0.03 ? [word, pick(random, ASIDES)] : word)),
      read(raw) {
        const sheets = splitSheets(joined(raw));
        if ('kind' in sheets) return refuse(sheets.kind);
        const readings = sheets.map((sheet) => readSheet(sheet, written.extension));
        for (const { game, options, moves } of readings) {
          try {
            if (options) restoreMatch(withoutRuleDraws(requireGame(game)), { options, seed: 0, moves });
          } catch (cause) {
            throw new Error('What was read cannot be replayed.', { cause });
          }
        }
        return readings.some(({ fault }) => !fault) ? joined(raw) : refuse('No game is whole.');
      },
    };
  },
];

const fenParser = (written: Written): Parser => [
  `${written.game.id} FEN`,
  (random) => {
    const { game } = written;
    const { options, state } = anyOpening(game, random);
    const valid = written.fenOf(state, options);
    return {
      valid: pick(random, [valid, `[FEN "${valid}"]`]).split(/(?<=[ /:,])/),
      read(raw) {
        const fen = written.fenIn(joined(raw), options);
        const start = game.createGame(game.parseOptions({ ...options, start: { fen } }), 0);
        if (turnOf(start) !== null) anyLegalMove(game, start, random);
        return fen;
      },
    };
  },
];

const analysisParser = ({ game }: Written): Parser => [
  `${game.id} analyses`,
  (random) => {
    const { options, moves } = anyOpening(game, random, 8);
    const grown = new MoveTree(game, options);
    moves.reduce<TreeNode>((node, move) => grown.add(node, move) ?? node, grown.root);
    grown.add(grown.root, anyLegalMove(game, grown.root.state, random));
    return {
      valid: {
        options,
        seat: 1,
        names: ['Vera', 'Ilya'],
        isBrought: random() < 0.5,
        ...grown.store(grown.root),
      },
      read(raw) {
        const origin = parseOrigin(game, raw);
        const tree = new MoveTree(origin.isBrought ? withoutRuleDraws(game) : game, origin.options);
        tree.restore(asObject(raw, 'An analysis').moves);
        return { ...origin, ...tree.store(tree.root) };
      },
    };
  },
];

const mistakeParser = ({ game }: Written): Parser => [
  `${game.id} mistakes`,
  (random) => {
    for (;;) {
      const { options, moves, state } = anyOpening(game, random, 8);
      const [played, better] = game.legalMoves(state, moverOf(state));
      const valid = { id: anyKey(random), options, moves, played, better };
      if (better) return { valid, read: (raw) => parseMistake(game, raw) };
    }
  },
];

export const NOTATION_PARSERS: readonly Parser[] = WRITTEN.flatMap((written) =>
  [fileParser, fenParser, analysisParser, mistakeParser].map((parserOf) => parserOf(written)),
);
