import { expect, test } from 'vitest';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { flakyLine } from '../support/online.ts';
import { pause } from '../support/pty.ts';
import { realGame } from '../support/real-game.ts';

async function serve(saves = scratchFolder()) {
  const server = realGame(['serve', '--port', '0'], { saves });
  const [address, port] = /127\.0\.0\.1:(\d+)/.exec(await server.sees(/Listening on \S+:\d+/));
  return { ...server, address, port: Number(port) };
}

/** Two real processes in one room, both ready. `via` may put the friend on another line. */
async function pair(hostArgs, { names = ['Ada', 'Bob'], via = (invite) => invite } = {}) {
  const own = hostArgs.includes('--server') ? [] : ['--bind', '127.0.0.1', '--port', '0'];
  const host = realGame(['host', ...hostArgs, ...own, '--player', names[0]]);
  const invite = via(/127\.0\.0\.1:\d+\/\w{5}-\w{5}/.exec(await host.sees('(host, you)'))[0]);
  const friend = realGame(['join', invite, '--player', names[1]]);
  await friend.sees('(you)');
  for (const player of [host, friend]) player.enter();
  return Object.assign([host, friend], { invite });
}

async function passageOf(player) {
  const lines = (await player.sees('Go!')).split('\n');
  return lines[lines.findIndex((line) => line.match(/─ (Passage|Words)/)) + 2].slice(2, -1).trim();
}

/** Under 350 words per minute. */
async function typeOut(player, text) {
  for (const key of text) {
    player.type(key);
    await pause(45);
  }
}

test('a race and three rematches, each with one new text for all, a tally and stored results', async () => {
  const players = await pair(['--game', 'race', '--words', '3']);
  const [ada, bob] = players;
  const texts = [];
  for (let round = 1; round <= 4; round++) {
    const text = await passageOf(ada);
    expect(await passageOf(bob)).toBe(text);
    texts.push(text);
    await typeOut(ada, text);
    await bob.sees(/Ada .*\[o>\| +✓ \d+ wpm/);
    await typeOut(bob, text);
    for (const player of players)
      await player.sees(new RegExp(`Ada wins![\\s\\S]*Game ${round}[\\s\\S]*★ Ada +${round * 2} `));
    if (round === 4) break;
    await pause(800);
    ada.type('r');
    await bob.sees('Ready: Ada');
    bob.enter();
  }
  expect(new Set(texts).size).toBe(4);
  expect((await bob.results()).map(({ player, game }) => `${player} ${game}`)).toEqual(Array(4).fill('Bob race'));
  await bob.press('escape');
  await ada.sees('Everyone else has left');
  await ada.press('escape');
  await ada.sees('Departures');
  await ada.press('ctrl-c');
  expect((await ada.exited).exitCode).toBe(0);
});

test('a duel and a chain, in two rooms of one server at once', async () => {
  const server = await serve();
  const lesson = {
    title: 'Ends',
    description: 'Last stop.',
    type: 'search',
    match: ['ticket', 'depot'],
    skip: ['track'],
    par: 't$',
    hint: 'h',
  };
  const [[ada, bob], [cy, di]] = await Promise.all([
    pair(['--game', 'regex', '--pack', scratchFile('pack.json', [lesson]), '--server', server.address]),
    pair(['--game', 'chain', '--list', 'animals', '--first', 'cat', '--timer', '600', '--server', server.address], {
      names: ['Cy', 'Di'],
    }),
  ]);
  await Promise.all([ada.sees('Last stop.'), bob.sees('Last stop.'), cy.sees('Your turn')]);
  ada.type('ket');
  await bob.sees(/Ada +2\/3/);
  cy.enter('tiger');
  await di.sees('Your turn, Di: begin with R');
  ada.enter('|pot');
  await bob.sees(/Ada +✓ solved/);
  expect(bob.reader.raw).not.toContain('|pot');
  di.enter('rabbit');
  await cy.sees('Your turn, Cy: begin with T');
  bob.enter('t$');
  await ada.sees(/Bob wins![\s\S]*t\$[\s\S]*ket\|pot/);
  await cy.press('f8', 'enter');
  await di.sees('Di wins!');
  expect(await ada.results()).toMatchObject([{ game: 'regex', details: { solution: 'ket|pot', par: 2 } }]);
  expect(await di.results()).toMatchObject([
    { game: 'chain', details: { won: true, words: ['cat', 'tiger', 'rabbit'] } },
  ]);
  expect((await di.results('--server', server.address)).map(({ player, game }) => `${player} ${game}`)).toEqual([
    'Di chain',
    'Cy chain',
  ]);
  await server.kill('SIGTERM');
  await di.sees(/Departures[\s\S]*The server has closed/);
});

test('a racer whose line breaks, and whose window is then closed, comes back to the same place', async () => {
  const server = await serve();
  const line = await flakyLine(server.port);
  const text = scratchFile('text.txt', 'the night mail is late');
  const players = await pair(['--text', text, '--server', server.address], {
    via: (invite) => invite.replace(server.address, line.address),
  });
  const [ada, bob] = players;
  await passageOf(bob);
  await typeOut(bob, 'the ');
  line.cut();
  await bob.sees('Reconnecting');
  await typeOut(bob, 'night ');
  await ada.sees(/Bob +·{22}\[/);
  // As when the window is closed.
  await bob.kill('SIGHUP');
  const back = realGame(['join', players.invite], { saves: bob.saves });
  await back.sees('the night mail');
  await typeOut(back, 'mail is late');
  await back.sees('Arrived!');
  await typeOut(ada, 'the night mail is late');
  await back.sees('Bob wins!');
  expect(await back.results()).toMatchObject([{ player: 'Bob', details: { accuracy: 100, characters: 22 } }]);
});

test('when the server is killed in mid-race, both players are told, one of them behind a forwarded port', async () => {
  const server = await serve();
  const line = await flakyLine(server.port);
  const players = await pair(['--server', server.address], {
    via: (invite) => invite.replace(server.address, line.address),
  });
  await typeOut(players[0], (await passageOf(players[0])).slice(0, 5));
  await server.kill();
  for (const player of players) await player.sees(/Departures[\s\S]*The server has gone away/);
  expect(players[1].screen()).not.toContain('30 seconds');
  expect(await players[0].results()).toEqual([]);
});
