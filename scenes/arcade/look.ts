import type { ArcadeGame, ArcadeTypes } from '../../engine/arcade/contract.js';
import type { OptionField } from '../../engine/turns/contract.js';
import type { HelpPage } from '../stage/help.js';
import type { StageServices, Words } from '../stage/services.js';
import type { ArcadeScene } from './arcade-scene.js';
import type { PageServices } from './page-services.js';
import type { Cabinet } from './cabinet.js';

/** A line of the card that ends a run. */
export interface SummaryRow {
  readonly label: string;
  readonly value: string;
  readonly picture?: string;
}

/** How an arcade game looks, sounds and reads. `scenes/<id>/index.ts` exports one as `look`. */
export interface ArcadeLook<Game extends ArcadeTypes = ArcadeTypes> {
  /** Where there are several variants, their names are `catalog:<id>.variants.<variant>`. */
  readonly game: ArcadeGame<Game>;
  readonly help: readonly HelpPage[];
  /** CSS tokens that dress the page in place of the theme's; `--backdrop` lies behind the canvas. */
  readonly skin?: Readonly<Record<`--${string}`, string>>;
  /** Settings kept on the device. Their words are `preferences.<key>.label` and `preferences.<key>.<id>`. */
  readonly preferences?: readonly OptionField[];

  createScene(services: StageServices, cabinet: Cabinet<Game>, pageServices: PageServices): ArcadeScene<Game>;
  summary?(state: Game['state'], t: Words): readonly SummaryRow[];
}
