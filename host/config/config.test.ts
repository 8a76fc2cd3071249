import { expect, test } from '@jest/globals';
import { readConfig } from './config.js';
import { lanAddress, lanUrlFinder } from '../http/addresses.js';

const SECRET = 'x'.repeat(32);
const production = { NODE_ENV: 'production' };

test.each([
  [{}, 'household', '0.0.0.0', 2000],
  [{ GATEWAY_SECRET: '  ', PORT: '' }, 'household', '0.0.0.0', 2000],
  [{ DEV_USER: 'dev' }, 'dev', '127.0.0.1', 2000],
  [{ GATEWAY_SECRET: 'short', DEV_USER: 'dev' }, 'gateway', '127.0.0.1', 96],
  [{ ...production, GATEWAY_SECRET: SECRET, MAX_STREAMS: ' 5 ' }, 'gateway', '127.0.0.1', 5],
  [{ ...production, AUTH: 'Household', DEV_USER: 'dev', HOST: '::' }, 'household', '::', 2000],
])('%j chooses %s', (env, mode, host, maxStreams) => {
  expect(readConfig(env)).toMatchObject({ auth: { mode }, host, maxStreams, port: 4200 });
});

test.each([
  [production, /GATEWAY_SECRET.*AUTH=household/],
  [{ ...production, DEV_USER: 'dev' }, /GATEWAY_SECRET/],
  [{ ...production, GATEWAY_SECRET: ` ${SECRET.slice(1)} ` }, /32 characters/],
  [{ ...production, GATEWAY_SECRET: `${SECRET}Change-ME` }, /change-me/],
  [{ NODE_ENV: '"production"' }, /GATEWAY_SECRET/],
  [{ NODE_ENV: '"production" # live' }, /^NODE_ENV must be wholly in quotes/],
  [{ DB_PATH: '"/x/games.sqlite' }, /^DB_PATH must be wholly in quotes/],
  [{ PORT: '65536' }, /^PORT .* not "65536"/],
  [{ MAX_STREAMS: '-1' }, /^MAX_STREAMS/],
  [{ LOG_LEVEL: 'loud' }, /^LOG_LEVEL/],
  [{ AUTH: 'none' }, /^AUTH/],
  [{ DEV_USER: 'dev:Dev:king' }, /^DEV_USER/],
])('%j is refused', (env, message) => {
  expect(() => readConfig(env)).toThrow(message);
});

test.each(['"$"', "'$'", ` "' $'" `])('every setting written as %s means what it does bare', (form) => {
  const bare = {
    ...production,
    AUTH: 'household',
    GATEWAY_SECRET: '',
    HOST: '::1',
    PORT: '80',
    APP_URL: 'https://games.example.org',
    TRUST_PROXY: 'loopback',
    DB_PATH: "/x/Vera's games.sqlite",
    STATIC_PATH: '/x/web',
    BACKUP_DIR: '/y',
    SMTP_URL: 'smtps://user:password@mail.example.org',
    MAIL_FROM: 'games@example.org',
    TZ: 'Europe/Moscow',
  };
  const quoted = Object.entries(bare).map(([name, value]) => [name, form.split('$').join(value)]);
  expect(readConfig(Object.fromEntries(quoted))).toEqual(readConfig(bare));
});

test('the LAN address is a real adapter’s, before a container’s or a tunnel’s', () => {
  const adapter = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
  const local = { lo: adapter('127.0.0.1', true), eth1: adapter('169.254.3.4') };
  const virtual = { docker0: adapter('172.17.0.1'), virbr0: adapter('192.168.122.1') };
  expect(lanAddress({ ...local, ...virtual, wlan0: adapter('10.0.0.7') })).toBe('10.0.0.7');
  const desktops = {
    'VMware Network Adapter VMnet8': adapter('192.168.88.1'),
    bridge100: adapter('192.168.64.1'),
  };
  expect(lanAddress({ ...desktops, 'Wi-Fi': adapter('192.168.1.5') })).toBe('192.168.1.5');
  expect(lanAddress(local)).toBeUndefined();
});

test('links follow the machine onto a network that it joins after the start', () => {
  const addresses = [undefined, '192.168.1.9'];
  const lanUrl = lanUrlFinder({ address: () => ({ address: '0.0.0.0', port: 4200 }) }, () =>
    addresses.shift(),
  );
  expect([lanUrl(), lanUrl()]).toEqual(['http://127.0.0.1:4200', 'http://192.168.1.9:4200']);
});
