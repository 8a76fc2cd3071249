import type { Page } from 'playwright-core';

/** Runs in the page. Once the board differs from `before`, it gives the thing to choose: an end, if any is lit. */
function nextChoice(before: string | undefined): { id?: string; board?: string } | false {
  if (document.querySelector('.result')) return {};
  const board = document
    .querySelector('.accessible-board')
    ?.innerHTML.replace(/ tabindex="[^"]*"| style="[^"]*"/g, '');
  const enabled = [...document.querySelectorAll<HTMLElement>('[data-target][aria-disabled="false"]')];
  const ids = enabled.map((element) => element.dataset.target);
  const id = ids.findLast((candidate) => candidate?.startsWith('end:')) ?? ids[0];
  return board !== before && id !== undefined && { id, board };
}

/** Plays the first tile that fits, on the right when it fits both ends, until the result is shown. */
export async function playToTheEnd(
  page: Page,
  choose: (page: Page, id: string) => Promise<void>,
  onSummary?: () => Promise<void> | 'stop',
): Promise<void> {
  for (let board: string | undefined; ;) {
    const next = await (await page.waitForFunction(nextChoice, board, { polling: 20 })).jsonValue();
    if (!next || !next.id) return;
    if (next.id === 'play-on' && (await onSummary?.()) === 'stop') return;
    await choose(page, next.id);
    board = next.board;
  }
}
