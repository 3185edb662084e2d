import { expect, test } from 'vitest';
import { INVITE } from '../support/classroom.ts';
import { bareClient, testServer } from '../support/online.ts';
import { play } from '../support/play.ts';

async function watchingHost(server, ...flags) {
  const host = await play(['host', '--server', server.address, '--watch', '--player', 'Teacher', ...flags]);
  await host.sees('You are watching');
  return { host, invite: INVITE.exec(host.screen())[0] };
}

test.each([['--game riddles'], ['--game regex --type search'], ['--game regex --type replace']])(
  'a watching host of %s sees all 40 players in turn, and can show the invite',
  async (flags) => {
    const server = await testServer();
    const { host, invite } = await watchingHost(server, '--seats', '40', '--computers', '40', ...flags.split(' '));
    await host.press('g');
    await host.sees('Departing');
    const seen = new Set();
    for (let count = 0; count < 6; count++) {
      await host.wait(3000);
      for (const [, name] of host.screen().matchAll(/(?:Computer|CPU) ([A-Z][a-z]+(?: \d(?= ))?)/g)) seen.add(name);
    }
    expect(seen.size).toBe(40);
    expect(host.screen()).not.toContain('Length 0');
    await host.press('h');
    expect(host.screen()).toContain(`Invite: ${invite}`);
  },
);

test("one Esc too many does not cost a host the room on another's server", async () => {
  const server = await testServer();
  const { host, invite } = await watchingHost(server);
  const ada = bareClient(server);
  ada.send({ type: 'join', code: invite.split('/')[1], name: 'Ada' });
  await host.sees('Ada');
  await host.press('escape');
  expect(host.screen()).toContain('You are the host.');
  await host.press('enter');
  await ada.seesRoom((room) => room.host === room.you);
});
