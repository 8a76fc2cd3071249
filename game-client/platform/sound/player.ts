import { Howl, Howler } from 'howler';

interface Bank {
  readonly url: string;
  readonly sprite: Record<string, [number, number]>;
}

const recipes = import.meta.glob<Bank>('../../../assets/sounds/*.json', { query: '?sprite', eager: true });
const howls = new Map<string, Howl>();

// Suspended audio is taken for locked, so howler must not suspend it to save power.
Howler.autoSuspend = false;

// Its types promise a context, but there is none before the first Howl or without Web Audio.
const context = (): AudioContext | null => Howler.ctx;

export function loadBanks(names: readonly string[]): void {
  for (const name of names) {
    const bank = recipes[`../../../assets/sounds/${name}.json`];
    if (!bank || howls.has(name)) continue;
    // Forgotten, so that the next page to want it asks again. Unloading it would play a data URL, which is forbidden.
    const onloaderror = () => howls.delete(name);
    howls.set(name, new Howl({ src: bank.url, format: ['flac'], sprite: bank.sprite, onloaderror }));
  }
}

export function play(cue: string): void {
  const [bank = '', name] = cue.split('.');
  const howl = howls.get(bank);
  if (howl?.state() === 'loaded' && context()?.state === 'running') howl.play(name);
}

export function silence(): void {
  Howler.stop();
}

/** Called on every gesture, since iOS interrupts audio again after a call or a locked screen. */
export function revive(): void {
  const audio = context();
  if (audio && audio.state !== 'running') audio.resume().catch(() => undefined);
}
