import { companyStops } from './company.js';
import { gameStops } from './games.js';
import { pageStops } from './pages.js';
import type { Stop } from './stop.js';

/** The test makes them in this order on one device, where a game that is left unfinished stays on the shelf. */
export const STOPS: readonly Stop[] = [...pageStops, ...gameStops, ...companyStops];
