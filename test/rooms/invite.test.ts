import { randomInt } from 'node:crypto';
import { expect, test } from 'vitest';
import { newCode, parseInvite } from '../../src/rooms/protocol/invite.ts';
import { reachableAddress } from '../../src/server/addresses.ts';

test('a code draws at least 40 bits, and has no symbol that looks like another', () => {
  let bits = 0;
  newCode((limit) => {
    bits += Math.log2(limit);
    return 0;
  });
  expect(bits).toBeGreaterThanOrEqual(40);
  expect(Array.from({ length: 200 }, () => newCode(randomInt)).join('')).not.toMatch(/[01OIS]/);
});

test.each([
  ['192.0.2.7:4000/2345-6789-acfh-jklm/kmq42-xht79', 'https://192.0.2.7:4000', ''],
  [' station.example/23456789ACFHJKLM/KMQ42XHT79 ', 'https://station.example:4468', ''],
  ['station.example:80/2345 6789 ACFH JKLM/KMQ42 XHT79', 'https://station.example:80', ''],
  ['127.0.0.1:4000/KMQ42-XHT79', 'http://127.0.0.1:4000', ''],
  ['LocalHost/KMQ42-XHT79', 'http://localhost:4468', ''],
  ['[::1]:4000/KMQ42-XHT79', 'http://[::1]:4000', ''],
  ['https://station.example/trains/KMQ42-XHT79', 'https://station.example', '/trains'],
])('%j is an invite', (typed, origin, path) => {
  expect(parseInvite(typed)).toMatchObject({ code: 'KMQ42-XHT79', address: { origin, path } });
});

test.each(['KMQ42-XHT79', 'host:4000', 'host:99999/ABC', 'a@b:1/ABC', 'ftp://host/ABC', 'https://host'])(
  '%j is not',
  (typed) => {
    expect(() => parseInvite(typed)).toThrow(/looks like HOST:PORT/);
  },
);

test.each(['192.0.2.7:4000', 'station.example', 'http://station.example', '127.0.0.1.example', '[2001:db8::1]:4000'])(
  '%j would be clear text, so the message says which address to use',
  (server) => {
    expect(() => parseInvite(`${server}/KMQ42-XHT79`)).toThrow(/not be encrypted.*HOST:PORT\/XXXX/);
  },
);

test("a server's address is not taken for an invite", () => {
  expect(() => parseInvite('192.0.2.7:4000/2345-6789-ACFH-JKLM')).toThrow("ends in a room's code");
});

test('an invite names the local network, not loopback or a container bridge', () => {
  const entry = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const interfaces = { lo: entry('127.0.0.1', true), docker0: entry('172.17.0.1'), wlan0: entry('192.168.1.20') };
  expect(reachableAddress('0.0.0.0', interfaces)).toBe('192.168.1.20');
  expect(reachableAddress('127.0.0.1', interfaces)).toBe('127.0.0.1');
});
