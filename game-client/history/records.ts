import { bySeat, SEATS, type GameDefinition, type Seat } from '../../engine/turns/contract.js';
import { restoreMatch } from '../../engine/turns/referee.js';
import { requireGame } from '../../engine/turns/require-game.js';
import type { Player, RecordDetail, RecordRequest, RecordSummary } from '../../host/wire/index.js';
import { currentUser } from '../app/session.js';
import { api } from '../net/api.js';
import { unsentTo } from '../net/outbox.js';
import { recordOf } from '../table/save-format.js';
import { readSave } from '../table/saves.js';
import { t } from '../words/words.js';

/** What the host will make of a game on this device. None if it is unfinished or does not replay. */
function detailsOf(sent: RecordRequest): RecordDetail[] {
  const { key, mode, computer, moveTimes = [] } = sent;
  const { id, name } = currentUser();
  try {
    const { game, state, plies } = restoreMatch(requireGame(sent.game), sent);
    if (state.status.kind !== 'finished') return [];
    const { winner, reason } = state.status;
    const players = bySeat((seat) => (seat === computer?.seat ? null : { id, name }));
    const result = { winner, reason, score: game.scoreOf(state), moveCount: plies.length };
    return [
      {
        ...sent,
        ...result,
        id: key,
        mode,
        players,
        level: computer?.level ?? null,
        strength: computer?.strength ?? null,
        moveTimes,
        replayable: true,
      },
    ];
  } catch {
    return [];
  }
}

const unsent = (): RecordRequest[] => unsentTo('/records') as RecordRequest[];

/** The games that still wait in the outbox, newest first. */
export const unsentRecords = (): RecordSummary[] => unsent().flatMap(detailsOf).reverse();

/** The device is asked first, so a game that has just ended opens with no network. */
export function loadRecord(game: GameDefinition, id: string): Promise<RecordDetail> {
  const saved = readSave(game);
  const here = [...unsent(), ...(saved ? [recordOf(saved, Date.now())] : [])];
  const [found] = here.filter(({ key }) => key === id).flatMap(detailsOf);
  return found ? Promise.resolve(found) : api.get(`/records/${encodeURIComponent(id)}`);
}

/** On a shared screen, the first. */
export const seatIn = ({ players }: RecordSummary): Seat =>
  SEATS.find((seat) => players[seat]?.id === currentUser().id) ?? 0;

export function nameOf(player: Player | null): string {
  if (!player) return t('table:computer');
  return player.guest ? t('guestNamed', { name: player.name }) : player.name;
}

/** How well the computer played, if it did. */
export function skillIn({ level, strength }: RecordSummary): string | undefined {
  if (strength !== null) return t('table:matchMe.name', { strength });
  return level === null ? undefined : t(`table:levels.${level}`);
}
