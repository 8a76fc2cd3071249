import { deepStrictEqual } from 'node:assert';
import { createECDH } from 'node:crypto';
import { arcadeGames } from '../../../engine/arcade/registry.js';
import { parseRecording, stateAt } from '../../../engine/arcade/replay.js';
import { at } from '../../../engine/core/lists.js';
import { pick } from '../../../engine/core/random.js';
import { RuleError } from '../../../engine/core/rule-error.js';
import type { PuzzleGame } from '../../../engine/puzzles/contract.js';
import { puzzleGames } from '../../../engine/puzzles/registry.js';
import { moverOf, viewOf, type GameDefinition } from '../../../engine/turns/contract.js';
import { turnGames } from '../../../engine/turns/registry.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { seatsOf } from '../../../engine/turns/seats.js';
import { playStep } from '../../../engine/turns/step.js';
import { anyLegalMove, moversView } from '../../../engine/turns/testing/random-play.js';
import { parseStrokes, pointsOf, randomStrokes } from '../../../engine/turns/sketch/strokes.js';
import { freshWork, parseSavedWork } from '../../../game-client/features/puzzles/saved-work.js';
import { decodeSave, encodeSave } from '../../../game-client/shell/table/save-format.js';
import { readConfig } from '../../../host/config/config.js';
import { isPushService } from '../../../host/notices/push-services.js';
import { isPublicKey } from '../../../host/notices/subscriptions.js';
import { StartError } from '../../../host/support/errors.js';
import { anyKey, anyOpening, anyOptions, anyRun, anySolved } from '../../../host/testing/payloads.js';
import { PushSubscriber } from '../../../host/wire/index.js';
import type { Mutator } from './mutate.js';
import { NOTATION_PARSERS } from './notation.js';
import { refuse, type Parser, type Trial } from './parser.js';
import { stackOf, type Tally } from './tally.js';

const CASES_A_SAMPLE = 20;
const NOW = 2 ** 53 - 1;
const LONGEST_CPU_MS = 2000;

const turnParsers = (game: GameDefinition): Parser[] => [
  [
    `${game.id} options`,
    (random) => ({
      valid: anyOptions(game, random),
      read(raw) {
        const options = game.parseOptions(raw);
        const state = game.createGame(options, 1);
        game.legalMoves(moversView(game, state), moverOf(state));
        return options;
      },
    }),
  ],
  [
    `${game.id} moves`,
    (random) => {
      const { state, options, seed, moves } = anyOpening(game, random, pick(random, [1, 20, 120]));
      return {
        valid: anyLegalMove(game, moversView(game, state), random),
        context: state,
        read(raw) {
          const step = playStep(game, state, { seat: moverOf(state), move: raw, seed, ply: moves.length });
          const views = seatsOf(options).map((seat) => viewOf(game, step.state, seat));
          JSON.stringify([step.event, game.scoreOf(step.state), views]);
          return step.move;
        },
      };
    },
  ],
  [
    `${game.id} saves`,
    (random) => {
      const opening = anyOpening(game, random, 12);
      const match = restoreMatch(game, {
        ...opening,
        computers: seatsOf(opening.options).slice(1),
        turnStartedAt: NOW,
      });
      const computer = { level: 'easy', version: 1, strength: 30 } as const;
      return {
        valid: JSON.parse(encodeSave({ key: anyKey(random), match, computer, hinted: true }, NOW)) as unknown,
        read: (raw) => JSON.parse(encodeSave(decodeSave(game, textOf(raw), NOW), NOW)) as unknown,
      };
    },
  ],
];

const puzzleParsers = (game: PuzzleGame): Parser[] => [
  [
    `${game.id} work`,
    (random) => {
      const { puzzle, work } = anySolved(game, random);
      return {
        valid: work,
        context: puzzle,
        read(raw) {
          const read = game.parseWork(raw, puzzle);
          game.judge(puzzle, read, { hints: 0, tries: 0, seconds: 1 }, 1);
          return read;
        },
      };
    },
  ],
  [
    `${game.id} saved work`,
    (random) => {
      const { puzzle, work } = anySolved(game, random);
      const fresh = freshWork(game, puzzle);
      return {
        valid: { ...fresh, work, history: [fresh.work], answered: work },
        read: (raw) => parseSavedWork(game, puzzle, raw),
      };
    },
  ],
];

const arcadeParser = (game: (typeof arcadeGames)[number]): Parser => [
  `${game.id} logs`,
  (random) => {
    let valid = anyRun(random);
    while (valid.game !== game.id) valid = anyRun(random);
    return {
      valid,
      read(raw) {
        const recording = parseRecording(game, raw);
        stateAt(game, recording, 300);
        return recording;
      },
    };
  },
];

/** Only read, never used: nothing is started and nothing is connected to. */
const SETTINGS = {
  ...{
    PORT: '4200',
    AUTH: 'household',
    APP_URL: 'https://games.example.org',
    TRUST_PROXY: '192.0.2.0/24, loopback',
  },
  ...{
    SMTP_URL: 'smtps://a%40b:c@mail.example.org:465',
    MAIL_FROM: 'a@example.org',
    TZ: 'MSK-3',
    BACKUP_KEEP: '7',
  },
};

const settingsParser: Parser = [
  'settings',
  (random) => ({
    valid: pick(random, [
      SETTINGS,
      { GATEWAY_SECRET: 's', HOME_URL: 'http://localhost' },
      { DEV_USER: 'a:A:admin:ru' },
    ]),
    read(raw) {
      const texts = Object.entries(raw ?? {}).filter(
        (entry): entry is [string, string] => typeof entry[1] === 'string',
      );
      readConfig(Object.fromEntries(texts));
      return Object.fromEntries(texts);
    },
  }),
];

const drawingParser: Parser = [
  'drawings',
  (random) => ({
    valid: randomStrokes(random),
    read(raw) {
      const strokes = parseStrokes(raw);
      for (const [, , path] of strokes) pointsOf(path);
      return strokes;
    },
  }),
];

const STAND_IN = 'https://push.example';

/** Only read: nothing is connected to. */
const subscriptionParser: Parser = [
  'push subscriptions',
  () => {
    const curve = createECDH('prime256v1');
    curve.setPrivateKey(Buffer.alloc(32, 1));
    const keys = { p256dh: curve.getPublicKey('base64url'), auth: 'A'.repeat(22) };
    return {
      valid: { endpoint: `${STAND_IN}/a`, keys, lang: 'fa', timeZone: 'Asia/Tehran' },
      read(raw) {
        const { data } = PushSubscriber.safeParse(raw);
        if (!data || !isPushService(data.endpoint, STAND_IN) || !isPublicKey(data.keys.p256dh))
          return refuse('That is no subscription.');
        if (new URL(data.endpoint).origin !== STAND_IN) throw new Error('A strange address was taken.');
        return data;
      },
    };
  },
];

export const PARSERS: readonly Parser[] = [
  ...turnGames.flatMap(turnParsers),
  ...puzzleGames.flatMap(puzzleParsers),
  ...arcadeGames.map(arcadeParser),
  ...NOTATION_PARSERS,
  drawingParser,
  subscriptionParser,
  settingsParser,
];

const sources = new WeakMap<object, string>();

/** The JSON that a value was read from, which may be nested too deeply to be written again. */
const textOf = (raw: unknown): string =>
  (typeof raw === 'object' && raw !== null ? sources.get(raw) : undefined) ?? JSON.stringify(raw);

/** Says whether the input was taken, and throws if the parser misbehaved. */
function tryOut(trial: Trial, json: string): boolean {
  const raw: unknown = JSON.parse(json);
  if (typeof raw === 'object' && raw !== null) sources.set(raw, json);
  let read: unknown;
  try {
    read = trial.read(raw);
  } catch (error) {
    if (error instanceof RuleError || error instanceof StartError) return false;
    throw error;
  }
  const stored = JSON.stringify(read);
  deepStrictEqual(JSON.stringify(trial.read(JSON.parse(stored))), stored);
  return true;
}

/** Takes the parsers in turn. A parser may only take its input or refuse it by name, and must do either quickly. */
export function fuzzParsers(cases: number, mutator: Mutator, tally: Tally): void {
  for (let done = 0; done < cases; done += CASES_A_SAMPLE) {
    const [name, prepare] = at(PARSERS, (done / CASES_A_SAMPLE) % PARSERS.length);
    const trial = prepare(mutator.random);
    const context = JSON.stringify(trial.context);
    for (let left = Math.min(CASES_A_SAMPLE, cases - done); left > 0; left--) {
      const json = mutator.json(trial.valid) || 'null';
      const started = process.cpuUsage();
      let taken = false;
      try {
        taken = tryOut(trial, json);
      } catch (error) {
        tally.fault(name, stackOf(error), json);
      }
      tally.count(name, taken ? 'taken' : 'refused');
      if (process.cpuUsage(started).user > LONGEST_CPU_MS * 1000)
        tally.fault(name, 'It took too long.', json);
      if (JSON.stringify(trial.context) !== context) tally.fault(name, 'It changed what it was given.', json);
    }
  }
}
