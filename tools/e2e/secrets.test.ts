// Against the computer the page holds the whole state, so here it is the page that must keep the secret.
import { expect, test } from '@jest/globals';
import { seededRandom } from '../../engine/core/random.js';
import { hasSecrets, turnOf } from '../../engine/turns/contract.js';
import { optionsFrom } from '../../engine/turns/form-options.js';
import { gamesWith } from '../../engine/turns/registry.js';
import { restoreMatch } from '../../engine/turns/replay.js';
import { playAtRandom } from '../../engine/turns/testing/random-play.js';
import { loadMakeTwin } from '../../engine/turns/testing/twins.js';
import { unshielded } from './testing/patience.js';
import { savedGame } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

/**
 * A save cannot be rigged, so a game whose secrets come from its seed needs two seeds that seat 0 cannot
 * tell apart. These were found among the first million: they deal it the same hand.
 */
const SEEDED_TWINS = {
  dominoes: {
    seeds: [837503, 483812],
    moves: '11 left,14 left,12 right,45 left,26 right,66 right,36 right,33 right'.split(',').map((play) => ({
      kind: 'play',
      tile: [Number(play[0]), Number(play[1])],
      end: play.slice(3),
    })),
  },
  durak: { seeds: [8024, 13942], moves: [{ kind: 'attack', card: '8H' }, { kind: 'take' }] },
};

/** Two saves that differ only in what seat 0 may not know, both at its turn. */
async function twinSaves(game) {
  const options = optionsFrom(game);
  const seeded = SEEDED_TWINS[game.id];
  if (seeded) return seeded.seeds.map((seed) => ({ options, seed, moves: seeded.moves }));
  const whole = playAtRandom(game, options, 1, 1);
  const length = whole.states.findIndex((state, ply) => ply >= 40 && turnOf(state) === 0);
  const played = { ...whole, moves: whole.moves.slice(0, length), states: whole.states.slice(0, length + 1) };
  const twin = (await loadMakeTwin(game))(played, 0, seededRandom(1));
  return [played, twin].map(({ moves }) => ({ options, seed: 1, moves }));
}

async function whatIsShown(game, save) {
  const script = savedGame(rig().family[0], game.id, save);
  const page = await rig().visit({ path: `/games/${game.id}`, script });
  await page.locator('[data-phase="playing"] [data-target]:focus').waitFor({ state: 'attached' });
  await unshielded(page, 'all');
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const digest = await crypto.subtle.digest(
      'SHA-1',
      new TextEncoder().encode(document.querySelector('canvas').toDataURL()),
    );
    return {
      html: document.body.innerHTML.split(/(?=<)/),
      title: document.title,
      picture: new Uint8Array(digest).join(),
    };
  });
}

test.each(gamesWith('computer').filter(hasSecrets))(
  "$id: the page, its accessible board and its canvas do not depend on the computer's secrets",
  async (game) => {
    const saves = await twinSaves(game);
    const [first, second] = saves.map((save) => ({ ...restoreMatch(game, save).state, seed: null }));
    expect(second).not.toEqual(first);
    const shown = await whatIsShown(game, saves[0]);
    expect(shown.html.filter((tag) => tag.includes('data-target=')).length).toBeGreaterThan(5);
    expect(await whatIsShown(game, saves[1])).toEqual(shown);
  },
);
