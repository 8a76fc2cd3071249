import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe-core calls serious or critical, a line for each element. */
export async function seriousViolations(page: Page): Promise<string[]> {
  // Through the debugger, since the page's policy allows no script of ours.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { run } = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await run({ resultTypes: ['violations'], preload: false });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ target, any }) => `${id}: ${target.join()} ${any[0]?.message ?? ''}`),
      );
  });
}
