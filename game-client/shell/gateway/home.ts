import { api, request } from '../../platform/net/api.js';

type Answer = Partial<Record<string, unknown>>;

/** Home is another program, of any version, so a route of its may fail or answer anything. */
const ask = (path: string): Promise<Answer> =>
  request('GET', path)
    .then((answer): Answer => ({ ...answer }))
    .catch(() => ({}));
const countIn = (value: unknown) => (typeof value === 'number' && value >= 0 ? value : undefined);

const LIBRARIES = ['audiobooks', 'ebooks', 'gallery', 'videos'] as const;
export type Library = (typeof LIBRARIES)[number];

export interface HomeSections {
  readonly libraries: readonly Library[];
  /** Where Family leads, if either of its sections is on. */
  readonly family: string | null;
}

/** Whatever home does not say is taken to be on, but for video. */
export function readSections(setup: Answer = {}, video: Answer = {}): HomeSections {
  const isOn = (section: string) => (setup.sections as Answer | undefined)?.[section] !== false;
  return {
    libraries: LIBRARIES.filter((id) =>
      id === 'videos' ? isOn('video') && video.enabled === true : isOn(id),
    ),
    family: isOn('familyTree') ? '/family' : isOn('stories') ? '/stories' : null,
  };
}

let sections: Promise<HomeSections> | undefined;

/** Asked once a page: home's rate limit counts every request. */
export const fetchSections = (): Promise<HomeSections> =>
  (sections ??= Promise.all([ask('/api/setup/status'), ask('/api/video/status')]).then((answers) =>
    readSections(...answers),
  ));

export async function fetchCounts(libraries: readonly Library[]): Promise<Partial<Record<Library, number>>> {
  const titles = libraries.includes('videos') ? ['/video/api/movies', '/video/api/shows'] : [];
  const [counts, ...video] = await Promise.all([ask('/api/home/libraries'), ...titles.map(ask)]);
  const [movies, shows] = video.map(({ total }) => countIn(total));
  return {
    audiobooks: countIn(counts.audiobooks),
    ebooks: countIn(counts.ebooks),
    gallery: countIn(counts.photos),
    videos: movies === undefined || shows === undefined ? undefined : movies + shows,
  };
}

export async function signOutOfHome(): Promise<void> {
  await import('../notices/push.js').then(({ unsubscribe }) => unsubscribe()).catch(() => undefined);
  await api('POST /api/auth/logout').catch(() => undefined);
  location.assign('/login');
}
