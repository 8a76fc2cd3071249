import { forkId, haveParted, isAhead, stepTo } from '../../../engine/shelf/trail.js';
import { isGuest } from '../session/session.js';
import { deviceSaves, readDeviceSave, replaceSave, type DeviceSave } from './device-saves.js';
import { sendSoon } from './shelf-sync.js';

/** A game or a puzzle at one moment. */
export interface Snapshot extends Pick<DeviceSave, 'facts' | 'spent' | 'text' | 'closed' | 'untouched'> {
  /** Whatever differs from one step of play to the next. Left out, only time has passed. */
  readonly position?: unknown;
}

/** Later than every other save, even if the device's date has been set back. */
function playedNow(): string {
  const [latest] = deviceSaves();
  return new Date(Math.max(Date.now(), latest ? Date.parse(latest.playedAt) + 1 : 0)).toISOString();
}

function store(save: DeviceSave): void {
  const isGone = save.text === null && (isGuest() || save.untouched);
  replaceSave(save.id, isGone ? null : save, 'page');
  if (save.unsent === 'step' || document.hidden) sendSoon();
}

/** It leaves every device, except one that has played on from here. */
export const discardSave = (save: DeviceSave): void =>
  store({ ...save, closed: true, text: null, unsent: 'step' });

/** One page's hold on a save. It never writes over steps that were made elsewhere. */
export class SaveFile {
  /** @param known The save as this page last read or wrote it. */
  constructor(public known: DeviceSave) {}

  /** One that is not stored until it is written. */
  static blank(id: string, game: string, trail = ''): SaveFile {
    const playedAt = playedNow();
    return new SaveFile({
      id,
      game,
      trail,
      playedAt,
      facts: {},
      spent: 0,
      text: null,
      closed: false,
      forked: false,
    });
  }

  /** The save as it is stored now, under whichever id. */
  get stored(): DeviceSave | undefined {
    const { id, trail } = this.known;
    const isOurs = (save: DeviceSave) => !haveParted(save.trail, trail);
    const same = readDeviceSave(id);
    if (same && isOurs(same)) return same;
    return deviceSaves().find((save) => save.formerId === id && isOurs(save)) ?? same;
  }

  write({ position, ...contents }: Snapshot): void {
    const before = this.known;
    const trail = position === undefined ? before.trail : stepTo(before.trail, position);
    let held = this.stored;
    let save: DeviceSave = { ...before, ...contents, trail, id: held?.id ?? before.id };
    const partedFrom: DeviceSave[] = [];
    while (held && haveParted(trail, held.trail)) {
      partedFrom.push(held);
      save = { ...save, id: forkId(save.id, trail, held.trail), formerId: save.id, forked: true };
      held = readDeviceSave(save.id);
    }
    // Time on the clock does not bring back a save that has been closed, or has gone on without this page.
    const isStep = held
      ? isAhead({ ...save, spent: 0 }, { ...held, spent: 0 })
      : trail !== before.trail || (before.text === null && !before.closed);
    const isKept = isStep || (held !== undefined && isAhead(save, held));
    this.known = {
      ...save,
      forked: save.forked || held?.forked === true,
      revision: held?.revision,
      playedAt: isStep || !held ? playedNow() : held.playedAt,
      unsent: save.untouched ? undefined : isStep || held?.unsent === 'step' ? 'step' : 'time',
    };
    if (isKept) store(this.known);
    for (const other of partedFrom) store({ ...other, forked: true, unsent: 'step' });
  }
}
