const LONGEST = 18;

/** A player's name, cut to what can be painted on a board and still be read. */
export function shortName(name: string, longest = LONGEST): string {
  const letters = [...name];
  return letters.slice(0, longest).join('') + (letters.length > longest ? '…' : '');
}
