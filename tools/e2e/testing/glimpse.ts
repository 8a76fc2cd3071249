import type { Page } from 'playwright-core';

/** Runs in the page. The promise is wrapped, so that the call does not wait for it. */
function watchFor({ selector, text }: { selector: string; text: string }) {
  const seen = new Promise<void>((resolve) => {
    const shows = (element: Element) => element.checkVisibility() && element.textContent.includes(text);
    const look = () => [...document.querySelectorAll(selector)].some(shows) && resolve();
    const changes = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(look).observe(document.body, changes);
  });
  return { seen };
}

/** Resolves once `cause` has made the page show something that stays too briefly for a slow machine to ask after it. */
export async function glimpse(
  page: Page,
  selector: string,
  text: string,
  cause: () => Promise<unknown>,
): Promise<void> {
  const watch = await page.evaluateHandle(watchFor, { selector, text });
  await cause();
  await watch.evaluate(({ seen }) => seen);
}
