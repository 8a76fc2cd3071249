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
    const trail = position === undefined ? this.known.trail : stepTo(this.known.trail, position);
    const isNews = trail !== this.known.trail || (this.known.text === null && !this.known.closed);
    let held = this.stored;
    let save = { ...this.known, untouched: undefined, ...contents, trail, id: held?.id ?? this.known.id };
    while (held && haveParted(trail, held.trail)) {
      if (!held.forked) store({ ...held, forked: true, unsent: 'step' });
      save = { ...save, id: forkId(save.id, trail, held.trail), formerId: save.id, forked: true };
      held = readDeviceSave(save.id);
    }
    this.known = { ...save, forked: save.forked || held?.forked === true };
    // Time on the clock does not bring back a save that has been closed, or has gone on without this page.
    const isStep = held ? isAhead({ ...save, spent: 0 }, { ...held, spent: 0 }) : isNews;
    const isLevel = held?.trail === trail && held.closed === save.closed;
    if (!isStep && !isLevel) return;
    const playedAt = isStep || !held ? playedNow() : held.playedAt;
    const unsent = isStep || held?.unsent === 'step' ? 'step' : 'time';
    this.known = {
      ...this.known,
      playedAt,
      revision: held?.revision,
      unsent: save.untouched ? undefined : unsent,
    };
    store(this.known);
  }
}
