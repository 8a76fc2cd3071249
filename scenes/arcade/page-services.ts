export interface FullScreenButton {
  readonly icon: 'expand' | 'shrink';
  readonly label: string;
  readonly onClick: () => void;
}

/** What an arcade scene needs from its page, beyond the stage's services. */
export interface PageServices {
  /** Starts a run, after asking if that would end one with points in it. */
  start(variant: string): void;
  /** The player's best, on this device or on the host. */
  best(variant: string): number;
  soundIsOn(): boolean;
  toggleSound(): void;
  /** `null` where the browser has no full screen. */
  fullScreenButton(): FullScreenButton | null;
  /** The id chosen for one of the look's preferences. */
  preference(key: string): string;
}
