import type { Skill } from '../../../engine/turns/computer.js';
import type { GameDefinition, Seat } from '../../../engine/turns/contract.js';
import { hasPart, loadPart } from '../../../engine/turns/games.js';
import { restoreMatch, storeMatch } from '../../../engine/turns/replay.js';
import { partnersIn, ranksOf, seatsOf } from '../../../engine/turns/seats.js';
import type { Player, RecordDetail, RecordRequest, RecordSummary } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { currentUser } from '../../platform/session/session.js';
import { unsent } from '../../platform/sync/outbox.js';
import type { Face } from '../../platform/ui/Avatar.js';
import { t } from '../../platform/words/words.js';
import { characterFace, characterOf, seatNames, skillName } from '../../shell/table/names.js';
import { recordOf } from '../../shell/table/save-format.js';
import { readSave } from '../../shell/table/saves.js';

/** What the host will make of a game on this device. None if it is unfinished or does not replay. */
async function detailsOf(sent: RecordRequest): Promise<RecordDetail[]> {
  if (!hasPart(sent.game, 'rules')) return [];
  const game = await loadPart(sent.game, 'rules');
  const { key, computer } = sent;
  const { id, name } = currentUser();
  try {
    const match = restoreMatch(game, sent);
    const { state, options, plies } = match;
    if (state.status.kind !== 'finished') return [];
    const { winner, reason } = state.status;
    const computers = [computer?.seat].flat();
    return [
      {
        ...sent,
        ...storeMatch(match),
        ...{ options, winner, reason, ranks: ranksOf(state.status), score: game.scoreOf(state) },
        id: key,
        players:
          sent.sitters?.slice() ??
          seatsOf(options).map((seat) => (computers.includes(seat) ? null : { id, name })),
        teams: partnersIn(game, options),
        moveCount: plies.length,
        level: computer?.level ?? null,
        strength: computer?.strength ?? null,
        byHand: computer?.byHand,
        uncounted: null,
        replayable: true,
      },
    ];
  } catch {
    return [];
  }
}

const detailsOfAll = async (sent: readonly RecordRequest[]) =>
  (await Promise.all(sent.map(detailsOf))).flat();

const unsentRequests = (): RecordRequest[] =>
  unsent().flatMap(({ path, body }) => (path === '/records' ? [body as RecordRequest] : []));

const isOwn = (player: Player | null): boolean => player?.id === currentUser().id;

/** The member's games that still wait in the outbox, newest first. */
export const unsentRecords = async (): Promise<RecordSummary[]> =>
  (await detailsOfAll(unsentRequests().reverse())).filter(({ players }) => players.some(isOwn));

/** The device is asked first, so a game that has just ended opens with no network. */
export async function loadRecord(game: GameDefinition, id: string): Promise<RecordDetail> {
  const saved = readSave(game);
  const here = [...unsentRequests(), ...(saved ? [recordOf(saved, Date.now())] : [])];
  const [found] = await detailsOfAll(here.filter(({ key }) => key === id));
  return found ?? api('GET /records/:id', { id });
}

/** Played on one screen, with no seat given to anyone. */
export const isNameless = ({ mode, players }: RecordSummary): boolean =>
  mode === 'local' && players.every((player) => player?.id === players[0]?.id);

/** For a member with several seats or none, the first. */
export const seatIn = ({ players }: RecordSummary): Seat => Math.max(0, players.findIndex(isOwn));

const labelOf = ({ name, guest }: Pick<Player, 'name' | 'guest'>): string =>
  guest ? t('guestNamed', { name }) : name;

const skillAt = ({ level, strength, byHand }: RecordSummary): Skill | null =>
  level && { level, strength: strength ?? undefined, byHand };

/** Whose face each seat shows. A computer among several people has no level on record, and so no character. */
export function playersIn(record: RecordSummary): (Face | null)[] {
  const skill = skillAt(record);
  const computer = skill && characterFace(characterOf(skill));
  return record.players.map((player) => (isNameless(record) ? null : (player ?? computer)));
}

/** `unnamed` names a seat at one screen that was nobody's. */
export function namesIn(record: RecordSummary, unnamed: (seat: Seat) => string): string[] {
  const nobody = (seat: Seat) => ({ id: '', name: record.mode === 'local' ? unnamed(seat) : t('computer') });
  return seatNames(
    playersIn(record).map((player, seat) => (player ? { ...player, name: labelOf(player) } : nobody(seat))),
  );
}

/** How well the computer played, if it did. */
export function skillIn(record: RecordSummary): string | undefined {
  const skill = skillAt(record);
  return skill ? skillName(skill) : undefined;
}
