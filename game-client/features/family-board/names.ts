import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Person } from '../../../host/wire/index.js';
import { formerAmong, playerLabel } from '../../platform/sync/roster.js';

/** Everyone else who is in the family today; `null` while that is not known. */
export const Others = createContext<readonly Person[] | null>(null);

/** Names a person on the board, and says so if they have left the family. */
export function useNaming(): (person: Person) => string {
  const others = useContext(Others);
  return ({ id, name }) => playerLabel({ id, name }, others ? formerAmong([id], others) : []);
}
