import type { OptionField, Seat } from '../../engine/turns/contract.js';
import type { SheetGame } from '../../engine/turns/notation/write.js';
import type { HelpPage } from '../stage/help.js';
import type { StageServices, Words } from '../stage/services.js';
import type { BoardFrame, BoardScene, BySeat, GameTypes, SeatIn } from './board-scene.js';

/** A line of Comms. The panel puts the speaker's name before it, so the text needs no subject. */
export interface Told {
  /** `null` is the game itself. */
  readonly by: Seat | null;
  readonly text: string;
  /** Whom the news is good for, if anyone: a hit, a capture, a hand won. */
  readonly favours?: Seat;
  /** Nothing came of it: a miss, a pass. */
  readonly muted?: boolean;
}

export interface Telling<Game extends GameTypes = GameTypes> {
  readonly t: Words;
  readonly options: Game['options'];
  readonly names: BySeat<Game, string>;
  /** The game as it stands now, which may be many moves after the event. */
  readonly view: Game['view'];
  /** Every event so far, this one among them. */
  readonly feed: readonly Game['event'][];
  /** How many events the line stands for; above 1 only for those that `folds` joined. */
  readonly count: number;
}

/** What a player's card shows under the name. */
export interface SideDetail {
  /** Read by screen readers; also shown unless there are pictures. */
  readonly text: string;
  /** Small pictures in a row, such as captured pieces. */
  readonly pictures?: readonly string[];
  /** A few characters after the pictures, such as a lead in material. */
  readonly note?: string;
  readonly meter?: { readonly value: number; readonly max: number };
}

/** A table beside Comms: a move list, a history of hands. */
export interface Ledger {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** For a cell that is a move: how many moves had been played with it. */
  readonly plyAt?: (row: number, column: number) => number | null;
}

/** CSS tokens that dress the page in place of the theme's. Dialogs keep the theme. */
export type Skin = Readonly<Record<`--${string}`, string>>;

export type ExportedGame<Game extends GameTypes = GameTypes> = SheetGame<Game['options'], Game['move']>;

/** How a turn game looks, sounds and reads. `scenes/<id>/index.ts` exports one as `look`. */
export interface TurnsLook<Game extends GameTypes = GameTypes> {
  createScene(services: StageServices): BoardScene<Game>;
  /** Begins to load the scene's pictures, while the rest of the table is on its way. The scene meets any failure again. */
  preload?(): void;
  /** Each seat's picture, told apart by shape as well as colour. Their names are `sides.0`, `sides.1` and so on. */
  readonly sideMarks: readonly string[];
  /** The colour of each seat's pieces, for a bar of chances. */
  readonly sideColours?: readonly string[];
  /** `square` is as high as it is wide; `fill` takes all the room there is. */
  readonly shape: 'square' | 'fill';
  /** The board shows every seat's name and who is to move, and calls `placeFaces`, so the players have no cards. */
  readonly showsSeats?: boolean;
  /** The board can be seen from the other side, so the table offers to flip it. */
  readonly flips?: boolean;
  /** A move can be shown before it is played, for a member who wants to confirm each one. */
  readonly confirmsMoves?: boolean;
  /** The least time that the computer takes over a move, where the usual pace is too quick to follow. */
  readonly computerPaceMs?: number;
  /** The page's material: one of `materials.ts`, or the game's own. */
  readonly skin: Skin;
  /** Takes its place under a dark theme. */
  readonly darkSkin?: Skin;
  /** Settings kept on the device. Their words are `preferences.<key>.label` and `preferences.<key>.<id>`. */
  readonly preferences?: readonly OptionField[];
  readonly exporter?: { readonly extension: string; write(game: ExportedGame<Game>): string };

  /** The variant, named beside the title: "15 × 15", "Russian rules". */
  variant(options: Game['options'], t: Words): string;
  help(options: Game['options']): readonly HelpPage[];
  tell(event: Game['event'], telling: Telling<Game>): readonly Told[];
  /** A move in a few characters, for the strip of latest moves: "Nf3", "K10". `null` leaves it out. */
  notation?(event: Game['event'], t: Words): string | null;
  /** Whether `event` joins the line of the one before it. */
  folds?(previous: Game['event'], event: Game['event']): boolean;
  /** The sound of the move that led to `view`, as `<file>.<cue>`. Without it, the board sounds moves as it shows them. */
  cue?(event: Game['event'], view: Game['view']): string;
  /** Why the game ended, when the view knows more than its finish reason says. */
  whyEnded?(view: Game['view'], t: Words, names: readonly string[]): string | null;
  /** What the mover should do now, when there is more to say than "Your move". */
  instruction?(frame: BoardFrame<Game>, t: Words): string | null;
  /** What to say while `name` is to move elsewhere, when there is more to say than that. */
  waiting?(frame: BoardFrame<Game>, name: string, t: Words): string;
  /** The seat that an unflipped board faces, where it may be another than this screen's own. */
  facing?(frame: BoardFrame<Game>, was: SeatIn<Game>): SeatIn<Game>;
  /** The piece on a target, where a side has pieces of several kinds. */
  pieceOn?(view: Game['view'], target: string, t: Words): { picture: string; name: string } | undefined;
  sideDetail?(frame: BoardFrame<Game>, seat: SeatIn<Game>, t: Words): SideDetail | null;
  ledger?(frame: BoardFrame<Game>, t: Words): Ledger;
}
