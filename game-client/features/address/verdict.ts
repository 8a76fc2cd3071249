import type { Address } from '../../../host/wire/index.js';
import { isLanOnly, isLoopback, linksOrigin } from '../../platform/net/reach.js';

export type Step = 'listen' | 'move' | 'https' | 'trust' | 'name' | 'public' | 'home' | 'none';

export interface Verdict {
  /** Where links for other devices point. */
  readonly links: string;
  readonly works: Record<'lan' | 'guests' | 'installing' | 'push', boolean>;
  readonly step: Step;
}

function nextStep(here: string, { appUrl, seesHttps }: Address, links: string): Step {
  if (isLoopback(links)) return 'listen';
  if (!links.startsWith('https:')) return 'https';
  if (links !== here) return 'move';
  if (!seesHttps) return 'trust';
  if (isLanOnly(links)) return 'public';
  return appUrl ? 'none' : 'name';
}

/** What works for the family at the origin `here`, and the one thing to do next. */
export function judge(here: string, address: Address | null): Verdict {
  const links = linksOrigin(here, address ?? {});
  const isSecure = here.startsWith('https:');
  const works = { lan: !isLoopback(links), guests: !isLanOnly(links), installing: isSecure, push: isSecure };
  return {
    links,
    works,
    step: address ? nextStep(here, address, links) : isSecure && works.guests ? 'none' : 'home',
  };
}
