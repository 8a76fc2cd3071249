import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { readConfig } from '../config/config.js';
import { DAY, MINUTE, SECOND } from '../support/time.js';
import { GATEWAY_SECRET } from '../testing/client.js';
import { addAndJoin, outcome, setUpAdmin, startHousehold } from '../testing/household.js';
import { inviteToMatch, startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';
import { AWKWARD_TEXTS } from '../testing/texts.js';
import { MAX_ATTEMPTS } from './sender.js';
import { connectionTo } from './smtp.js';

let host;
const waiting = () => host.services.db.write((trx) => trx('notice_outbox'));

/** Resolves when the host has dealt with all that is due. */
async function settled() {
  while (
    (await waiting()).some(
      ({ due_at, queued_at }) => due_at - queued_at <= host.services.clock.age(queued_at),
    )
  ) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

describe('behind the gateway', () => {
  let home, calls, answer;
  const told = async () => {
    await settled();
    return calls
      .splice(0)
      .map(({ body }) => JSON.parse(body))
      .map(({ kind, to, outcome }) => [kind, to.id, outcome].join(' ').trim());
  };
  beforeEach(async () => {
    [calls, answer] = [[], (response) => response.end()];
    home = createServer(async (request, response) => {
      calls.push({ url: request.url, headers: request.headers, body: await text(request) });
      answer(response);
    });
    await once(home.listen(0, '127.0.0.1'), 'listening');
    host = await startTestHost({ HOME_URL: `http://127.0.0.1:${home.address().port}/` });
  });
  afterEach(async () => {
    home.closeAllConnections();
    await host.stop();
    home.close();
  });

  test('an invitation is one signed call', async () => {
    const { id } = await inviteToMatch(host);
    await settled();
    const [{ url, headers, body }, ...more] = calls;
    const signature = createHmac('sha256', GATEWAY_SECRET)
      .update(`${headers['x-isputnik-timestamp']}.${body}`)
      .digest('hex');
    expect([url, headers['x-isputnik-signature'], more]).toEqual([
      '/api/games/notices',
      `sha256=${signature}`,
      [],
    ]);
    expect(JSON.parse(body)).toMatchObject({
      kind: 'invitation',
      to: { id: 'ilya' },
      opponent: { id: 'vera' },
      match: { path: `/games/dots/m/${id}` },
    });
    expect(JSON.stringify(headers)).not.toContain(GATEWAY_SECRET);
  });

  test('a notice that cannot be struck off is not sent again', async () => {
    const { db } = host.services;
    answer = (response) => void db.read.raw('PRAGMA query_only = ON').then(() => response.end());
    await inviteToMatch(host);
    while (host.logLines.filter((line) => line.includes('Could not send the mail')).length < 2) {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    await db.read.raw('PRAGMA query_only = OFF');
    expect(await told()).toEqual(['invitation ilya']);
  });

  test('a turn is told once, only after two minutes unseen, and the end to the one who did not bring it', async () => {
    const { id, path, seats, play } = await startMatch(host);
    await play({ x: 1, y: 1 });
    await told();
    host.advance(MINUTE);
    await seats[1].get('/summary');
    expect(await told()).toEqual([]);
    host.advance(MINUTE + SECOND);
    expect(await told()).toEqual(['turn ilya']);
    host.advance(DAY);
    expect(await told()).toEqual([]);

    await play({ x: 2, y: 2 });
    host.advance(SECOND);
    await seats[0].post('/attention', { match: id });
    host.advance(DAY);
    expect(await told()).toEqual([]);
    await seats[0].post(`${path}/resign`);
    expect(await told()).toEqual(['finished ilya won']);
  });

  test.each([730 * DAY, -DAY])(
    'a date set on by %d ms neither hastens a notice nor holds it back',
    async (step) => {
      await (await startMatch(host)).play({ x: 1, y: 1 });
      await told();
      host.stepDate(step);
      expect(await told()).toEqual([]);
      host.advance(2 * MINUTE + SECOND);
      expect(await told()).toEqual(['turn ilya']);
    },
  );

  test('a notice is retried under one id across a restart, and at last given up', async () => {
    answer = (response) => response.writeHead(503).end();
    await inviteToMatch(host);
    await settled();
    await host.restart(MINUTE);
    while ((await waiting()).length > 0) {
      await settled();
      host.advance(DAY);
    }
    expect(calls).toHaveLength(MAX_ATTEMPTS);
    expect(new Set(calls.map(({ body }) => body)).size).toBe(1);
    expect(await host.services.db.read('events').where({ event: 'mail.failed' }).pluck('detail')).toEqual([
      'invitation: isputnik.home answered 503.',
    ]);
  });

  test('moves go on while home hangs, and a restore drops what waits', async () => {
    answer = () => undefined;
    const called = once(home, 'request');
    const { path, seats, play } = await inviteToMatch(host);
    await called;
    await seats[1].post(`${path}/accept`);
    expect((await play({ x: 1, y: 1 }, { x: 2, y: 2 })).body.moveCount).toBe(2);
    expect((await waiting()).length).toBeGreaterThan(0);
    const admin = host.as({ id: 'root', role: 'admin' });
    await admin.post('/admin/restore', await (await admin.fetch('GET', '/admin/backup')).blob());
    expect(await waiting()).toEqual([]);
  });
});

describe('in a household', () => {
  let smtp, letters, vera, ilya;
  const invite = async () => {
    const { body } = await vera.browser.post('/matches', {
      game: 'dots',
      options: { size: 10 },
      opponent: { id: ilya.id, name: 'x' },
    });
    await settled();
    return body.id;
  };
  const choose = (address, enabled = true) => ilya.browser.post('/api/household/mail', { address, enabled });
  beforeEach(async () => {
    letters = [];
    smtp = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      onAuth: ({ username, password }, _session, done) =>
        password === 'p@ss' ? done(null, { user: username }) : done(new Error(`Not ${password}`)),
      onRcptTo: ({ address }, _session, done) =>
        done(address.startsWith('gone') ? new Error('No such mailbox') : null),
      onData: (stream, _session, done) =>
        void buffer(stream).then(async (raw) =>
          done(null, letters.push(await PostalMime.parse(raw.toString()))),
        ),
    });
    await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));
    const SMTP_URL = `smtp://box%40example.org:p%40ss@127.0.0.1:${smtp.server.address().port}`;
    host = await startHousehold({ SMTP_URL, APP_URL: 'https://games.example.org' });
    vera = await setUpAdmin(host, '<b>Вера</b> {{url}} 🚀');
    ilya = await addAndJoin(host, vera.browser, 'Илья');
  });
  afterEach(async () => {
    await host.stop();
    await new Promise((resolve) => smtp.close(resolve));
  });

  test('a member gets a letter in their own language, with names as text, until they switch it off', async () => {
    await invite();
    await ilya.browser.send('PATCH', `/api/household/members/${ilya.id}`, { lang: 'ru' });
    expect((await choose('  Ilya@example.org ')).body).toEqual({
      address: 'Ilya@example.org',
      enabled: true,
    });
    const id = await invite();
    await choose('Ilya@example.org', false);
    await invite();
    expect(letters).toEqual([
      expect.objectContaining({
        from: { address: 'box@example.org', name: 'iSputnik Игры' },
        to: [{ address: 'Ilya@example.org', name: '' }],
        subject: '<b>Вера</b> {{url}} 🚀 приглашает вас в игру «Точки»',
        text: expect.stringContaining(`https://games.example.org/games/dots/m/${id}`),
      }),
    ]);
    expect(letters[0].html).toBeUndefined();
  });

  test('no name changes a letter’s shape', async () => {
    await choose('ilya@example.org');
    for (const { typed, written } of AWKWARD_TEXTS) {
      await vera.browser.send('PATCH', `/api/household/members/${vera.id}`, { name: typed });
      await invite();
      const [{ subject, text, html, headers }, ...more] = letters.splice(0);
      expect([subject, html, more]).toEqual([`${written} invites you to play Dots`, undefined, []]);
      expect(text.split(/\r?\n/)[2]).toBe(subject);
      expect(headers.map(({ key }) => key)).not.toContain('bcc');
    }
  });

  test('an admin sets mail up with no restart, and its password is in no answer, log, backup or copy', async () => {
    const server = {
      host: '127.0.0.1',
      port: smtp.server.address().port,
      user: 'box',
      from: 'box@example.org',
    };
    expect(outcome(await vera.browser.post('/admin/mail', { ...server, password: 'x' }))).toEqual([
      409,
      'mail-in-settings',
    ]);
    await host.stop();
    host = await startHousehold();
    vera = await setUpAdmin(host);
    ilya = await addAndJoin(host, vera.browser, 'Ilya');
    const admin = vera.browser;
    const sendTest = async () => (await admin.post('/admin/channels/test', { channel: 'mail' })).body;
    await admin.post('/api/household/mail', { address: 'vera@example.org', enabled: true });
    await choose('ilya@example.org');
    expect([(await admin.get('/me')).body.mail, await sendTest()]).toEqual([false, { sent: 0 }]);

    await admin.post('/admin/mail', { ...server, password: 'p@ss, mistyped' });
    expect(await sendTest()).toEqual({
      sent: 0,
      error: 'The mail server refused the user name or the password.',
    });
    expect((await admin.post('/admin/mail', { ...server, password: 'p@ss' })).body).toEqual(server);
    expect(outcome(await admin.post('/admin/mail', { ...server, user: 'other' }))).toEqual([
      400,
      'password-needed',
    ]);
    await admin.post('/admin/mail', server);
    expect([(await admin.get('/me')).body.mail, await sendTest()]).toEqual([true, { sent: 1 }]);
    const backup = await (await admin.fetch('GET', '/admin/backup')).blob();
    await admin.post('/admin/restore', backup);
    await host.restart();
    await invite();
    expect(letters.map(({ to }) => to[0].address)).toEqual(['vera@example.org', 'ilya@example.org']);

    const state = await (await admin.fetch('GET', '/admin/channels')).text();
    expect(JSON.parse(state).mail).toEqual({
      via: 'saved',
      server,
      waiting: 0,
      last: { at: expect.any(String) },
    });
    expect([state, await backup.text(), ...host.logLines].join()).not.toContain('p@ss');
    const holders = () =>
      readdirSync(host.folder, { recursive: true }).filter((name) => {
        const path = join(host.folder, name);
        return statSync(path).isFile() && readFileSync(path).includes('p@ss');
      });
    expect(holders()).toEqual(['games.sqlite.mail']);
    expect(statSync(join(host.folder, 'games.sqlite.mail')).mode & 0o077).toBe(0);
    await admin.send('DELETE', '/admin/mail');
    expect([holders(), (await admin.get('/me')).body.mail]).toEqual([[], false]);
  });

  test('an address that is two, or a header, is refused; one that the server refuses is not retried', async () => {
    for (const address of ['a@example.org, b@example.org', 'a@example.org\r\nBcc: b@example.org', 'nobody']) {
      expect((await choose(address)).status).toBe(400);
    }
    await choose('gone@example.org');
    await invite();
    expect(await waiting()).toEqual([]);
    expect((await vera.browser.get('/admin/events?event=mail')).body.events[0].detail).toContain(
      'No such mailbox',
    );
  });
});

test.each([
  [{ HOME_URL: 'http://home:4000' }, 'needs GATEWAY_SECRET'],
  [{ HOME_URL: 'home', GATEWAY_SECRET }, 'HOME_URL must be'],
  [{ SMTP_URL: 'smtp://mail', GATEWAY_SECRET }, 'for a household'],
  [{ SMTP_URL: 'user:hunter2@mail' }, /^SMTP_URL must look like(?!.*hunter2)/],
  [{ SMTP_URL: 'smtp://mail', MAIL_FROM: 'Games' }, 'MAIL_FROM must be'],
])('the settings %j stop the start', (env, fault) => {
  expect(() => readConfig(env)).toThrow(fault);
});

test('a saved password leaves this machine only over TLS', () => {
  const server = { host: 'mail.example.org', user: 'box', password: 'p@ss' };
  expect(connectionTo({ ...server, port: 465 }).secure).toBe(true);
  expect(connectionTo({ ...server, port: 587 }).requireTLS).toBe(true);
});
