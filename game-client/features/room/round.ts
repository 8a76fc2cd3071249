import type { ComponentChildren } from 'preact';
import type { Race, Round } from '../../../host/wire/index.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import type { InRoom } from './live-room.js';

export interface InRound extends InRoom {
  readonly round: Round;
  /** For those without a seat: the reactions on a phone, and the way in on the TV. */
  readonly aside: ComponentChildren;
}

export interface RoundCommands {
  /** In the menu while the round is played. */
  readonly commands: readonly ButtonProps[];
  /** Once it is over; the first is the main one. */
  readonly afterwards: readonly ButtonProps[];
}

export type InRace = InRound & RoundCommands & { readonly race: Race };
