import type { Skill } from '../../../engine/turns/computer.js';
import type { GameDefinition, Seat } from '../../../engine/turns/contract.js';
import { hasPart, loadPart } from '../../../engine/turns/games.js';
import { restoreMatch, storeMatch } from '../../../engine/turns/replay.js';
import { partnersIn, ranksOf, seatsOf } from '../../../engine/turns/seats.js';
import type { Player, RecordDetail, RecordRequest, RecordSummary } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { currentUser } from '../../platform/session/session.js';
import { readDeviceSave } from '../../platform/sync/device-saves.js';
import { unsent } from '../../platform/sync/outbox.js';
import { playerLabel } from '../../platform/sync/roster.js';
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

/** The other member whose games the address asks for. */
export function listedMember(): string | undefined {
  const member = new URLSearchParams(location.search).get('member');
  return member && member !== currentUser().id ? member : undefined;
}

export const isOwn = (player: Player | null): boolean => player?.id === currentUser().id;

/** The member's games that still wait in the outbox, newest first. */
export const unsentRecords = async (): Promise<RecordSummary[]> =>
  (await detailsOfAll(unsentRequests().reverse())).filter(({ players }) => players.some(isOwn));

/** The device is asked first, so a game that has just ended opens with no network. */
export async function loadRecord(game: GameDefinition, id: string): Promise<RecordDetail> {
  const save = readDeviceSave(id);
  const saved = save?.game === game.id && readSave(game, save);
  const here = [...unsentRequests(), ...(saved ? [recordOf(saved, Date.now())] : [])];
  const [found] = await detailsOfAll(here.filter(({ key }) => key === id));
  return found ?? api('GET /records/:id', { id, query: { member: listedMember() } });
}

/** Played on one screen, with no seat given to anyone. */
export const isNameless = ({ mode, players }: RecordSummary): boolean =>
  mode === 'local' && players.every((player) => player?.id === players[0]?.id);

/** The seat of the member whose games are shown. With several the first, and with none the first person's. */
export function seatIn({ players }: RecordSummary): Seat {
  const member = listedMember() ?? currentUser().id;
  const seats = [players.findIndex((player) => player?.id === member), players.findIndex(Boolean)];
  return seats.find((seat) => seat >= 0) ?? 0;
}

const skillAt = ({ level, strength, byHand }: RecordSummary): Skill | null =>
  level && { level, strength: strength ?? undefined, byHand };

export const peopleIn = (records: readonly RecordSummary[]): Player[] =>
  records.flatMap(({ players }) => players.filter((player) => player !== null));

/** Whose face each seat shows. */
export function playersIn(record: RecordSummary): (Face | null)[] {
  const skill = skillAt(record);
  return record.players.map((player, seat) => {
    const character = record.levels?.[seat] ?? (skill && characterOf(skill));
    return isNameless(record) ? null : (player ?? (character && characterFace(character)));
  });
}

/** `unnamed` names a seat at one screen that was nobody's. */
export function namesIn(
  record: RecordSummary,
  unnamed: (seat: Seat) => string,
  former: readonly string[],
): string[] {
  const nobody = (seat: Seat) => ({ id: '', name: record.mode === 'local' ? unnamed(seat) : t('computer') });
  return seatNames(
    playersIn(record).map((player, seat) =>
      player ? { ...player, name: playerLabel(player, former) } : nobody(seat),
    ),
  );
}

/** How well the computer played, if it did. */
export function skillIn(record: RecordSummary): string | undefined {
  const skill = skillAt(record);
  return skill ? skillName(skill) : undefined;
}
