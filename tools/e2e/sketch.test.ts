import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { MOST_STROKES, pointsOf } from '../../engine/turns/sketch/strokes.js';
import { pressPad } from './testing/fake-pad.js';
import { overhear } from './testing/overhear.js';
import { button, clickTarget, dialogButton, enabledTarget, heading, padTarget } from './testing/play.js';
import { slideFingers, statusLine, steerTo, tapTarget, target } from './testing/play.js';
import { fixedDeals } from './testing/saves.js';
import { dragMouse, onPaper } from './testing/sketch.js';
import { useRig } from './testing/suite.js';

// In this deal Ilya draws a cosmonaut, which is also Vera's avatar.
const rig = useRig({ env: fixedDeals(4) });

const DRAW = { kind: 'draw', strokes: [[0, 0, '1010f0f0']] };
const wordsIn = (language) => JSON.parse(readFileSync(`assets/locales/${language}/subjects.json`, 'utf8'));
const labelled = (page, id, text) =>
  page.locator(`[data-target="${id}"][aria-label*="${text}"]`).waitFor({ state: 'attached' });

function tableAt(id) {
  const api = (seat) => rig().api(rig().family[seat]);
  return {
    path: `/games/sketch/m/${id}`,
    read: async (seat = 0) => (await api(seat).get(`/matches/${id}`)).body,
    post: (seat, verb, body) => api(seat).post(`/matches/${id}/${verb}`, body),
  };
}

async function startTable(seconds) {
  const { family } = rig();
  const terms = { game: 'sketch', options: { rounds: 1, seconds }, seats: family.slice(0, 3) };
  const table = tableAt((await rig().api(family[0]).post('/matches', terms)).body.id);
  for (const seat of [1, 2]) await table.post(seat, 'accept');
  await table.read(1);
  return table;
}

test('a finger, keys and a gamepad play a game in three languages, with a TV that learns no secret', async () => {
  const [vera, ilya, babushka] = rig().family;
  const phone = await rig().visit({
    as: vera,
    screen: 'smallPhone',
    path: '/games/sketch',
    language: 'en',
  });
  const listeners = [await overhear(phone)];
  await dialogButton(phone, ilya.name).tap();
  expect(await dialogButton(phone, 'Send invitation').isDisabled()).toBe(true);
  for (const chip of [babushka.name, 'One', 'No limit', 'Send invitation'])
    await dialogButton(phone, chip).tap();
  await heading(phone, 'Waiting for Ilya and');
  const { path, read, post } = tableAt(phone.url().split('/').at(-1));
  for (const seat of [1, 2]) await post(seat, 'accept');
  const keys = await rig().visit({ as: ilya, path, language: 'fa' });
  const pad = await rig().visit({ as: babushka, path, language: 'ru', pad: true });
  const tv = await rig().visit({ as: vera, path: 'about:blank', language: 'en' });
  listeners.push(await overhear(tv));
  await tv.goto(`${rig().host.origin}${path}?as=onlooker`);

  const subjects = await Promise.all([0, 1, 2].map(async (seat) => (await read(seat)).state.own.subject));
  await labelled(phone, 'subject', wordsIn('en')[subjects[0]]);
  await labelled(keys, 'subject', wordsIn('fa')[subjects[1]]);
  await labelled(pad, 'subject', wordsIn('ru')[subjects[2]]);

  await tapTarget(phone, 'ink:1');
  await slideFingers(phone, await onPaper(phone, [0.2, 0.2], [0.8, 0.2], [0.8, 0.8]));
  await slideFingers(phone, await onPaper(phone, [0.5, 0.5]));
  await labelled(phone, 'paper', '2 lines');
  await tapTarget(phone, 'undo');
  await tapTarget(phone, 'done');
  await labelled(tv, 'seat:0', 'Vera is ready');

  await steerTo(keys, target(keys, 'paper'), 'keys');
  for (const key of ['5', 'w', 'Enter', 'ArrowRight', 'ArrowDown', 'Enter', 'Escape'])
    await keys.keyboard.press(key);
  await steerTo(keys, target(keys, 'done'), 'keys');

  await padTarget(pad, 'paper');
  await pressPad(pad, 'RB', 'A');
  await pad.evaluate(async () => {
    window.fakePad.axes = [-0.5, 0.25];
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    window.fakePad.axes = [0, 0];
  });
  await pressPad(pad, 'A', 'B');
  await labelled(tv, 'seat:1', 'Ilya is ready');
  const knownTo = async (heard) => {
    const traffic = JSON.stringify(await heard(), (key, value) => (key === 'avatars' ? null : value));
    expect(traffic).toContain('"gallery"');
    return subjects.filter((subject) => traffic.includes(`"${subject}"`));
  };
  expect(await Promise.all(listeners.map(knownTo))).toEqual([[subjects[0]], []]);
  await padTarget(pad, 'done');

  const pickers = [
    (id) => tapTarget(phone, id),
    (id) => enabledTarget(keys, id).then(() => steerTo(keys, target(keys, id), 'keys')),
    (id) => padTarget(pad, id),
  ];
  for (const [artist, subject] of subjects.entries()) {
    await labelled(tv, `choice:${subject}`, wordsIn('en')[subject]);
    const { state, moveCount } = await read();
    const wrong = state.shown.choices.find((choice) => choice !== subject);
    const pickOf = (seat) => (seat === 2 ? wrong : subject);
    // Each device makes one pick by hand.
    const [byHand, other] = [(artist + 1) % 3, (artist + 2) % 3];
    await post(other, 'moves', { move: { kind: 'guess', subject: pickOf(other) }, moveCount });
    await Promise.all([
      labelled(tv, `choice:${subject}`, 'the right answer'),
      pickers[byHand](`choice:${pickOf(byHand)}`),
    ]);
  }

  await heading(phone, 'You won!');
  await labelled(tv, 'hung:2', '2 right guesses');
  const { score, state } = await read();
  const [byFinger, byKeys, [[ink, , byStick]]] = state.gallery.map(({ strokes }) => strokes);
  expect(score).toEqual([5, 5, 2]);
  expect([byFinger, byKeys]).toEqual([[[1, 0, '2f2fd02fd0d0']], [[4, 1, expect.stringMatching(/^8080.+/)]]]);
  const tip = pointsOf(byStick).at(-1);
  expect([ink, Math.round((128 - tip.x) / (tip.y - 128))]).toEqual([1, 2]);

  await dialogButton(phone, 'Look back').tap();
  await phone.locator('[data-phase="replay"] [data-target]').first().waitFor({ state: 'attached' });
  await labelled(phone, 'picture', 'Red: a line in the middle');
}, 400_000);

test('the line is under the pointer by the next frame, outlives a reload, and is handed in when the time is up', async () => {
  const { path, read } = await startTable(120);
  const page = await rig().visit({ path, language: 'en' });
  await clickTarget(page, 'ink:4');
  const [from, to] = await onPaper(page, [0.3, 0.3], [0.6, 0.5]);
  await dragMouse(page, [from]);
  await page.evaluate(() => {
    window.seen = new Promise((resolve) => {
      const look = ({ clientX, clientY }) => {
        const canvas = document.querySelector('canvas');
        const { left, top } = canvas.getBoundingClientRect();
        resolve([...canvas.getContext('2d').getImageData(clientX - left, clientY - top, 1, 1).data]);
      };
      addEventListener('pointermove', (event) => requestAnimationFrame(() => look(event)), { once: true });
    });
  });
  await page.mouse.move(to.x, to.y);
  expect(await page.evaluate('seen')).toEqual([0x1b, 0x6f, 0xdc, 255]);
  await page.mouse.up();

  await page.clock.install();
  await page.reload();
  await labelled(page, 'paper', '1 line.');
  await dragMouse(page, await onPaper(page, [0.1, 0.9], [0.9, 0.9]));
  // Only the page's clock jumps, so a refresh would bring the host's two minutes back.
  await page.route('**/api/matches/*', () => {});
  await page.clock.fastForward('02:00');
  await labelled(page, 'seat:0', 'Vera is ready');
  expect((await read()).state.own.strokes).toHaveLength(2);
});

test('a drawing at the limit is kept and taken, and a vote hurries whoever is late', async () => {
  const { path, read, post } = await startTable(null);
  const page = await rig().visit({ path, language: 'en' });
  await clickTarget(page, 'paper');
  await page.evaluate((most) => {
    const key = Object.keys(localStorage).find((name) => name.includes('drafts:sketch'));
    const [[id, draft]] = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify([[id, { ...draft, strokes: Array(most).fill(draft.strokes[0]) }]]);
  }, MOST_STROKES);
  await page.reload();
  await clickTarget(page, 'paper');
  await page.getByText('The crayons are used up').first().waitFor();
  await clickTarget(page, 'done');
  await labelled(page, 'seat:0', 'Vera is ready');
  expect((await read()).state.own.strokes).toHaveLength(MOST_STROKES);

  const late = await rig().visit({ as: rig().family[2], path, language: 'en' });
  await enabledTarget(late, 'paper');
  await post(1, 'moves', { move: DRAW, moveCount: 0 });
  await post(1, 'go-on');
  await button(page, 'Go on: 1 of 2').click();
  await late.getByText('The others are waiting').first().waitFor();
  await statusLine(late, 'What did Vera draw?');
});
