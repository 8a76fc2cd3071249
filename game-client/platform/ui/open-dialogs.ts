/** In the order of opening. Searching the page for them would visit each of a board's targets. */
export const openDialogs = new Set<HTMLDialogElement>();
