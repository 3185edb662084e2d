import { expect, test } from 'vitest';
import { bindingsOf, PROCESS_KEYS } from '../src/app/input.ts';
import { filesPage } from '../src/app/pages/files.ts';
import { finishedElsewhereScene } from '../src/app/saving.ts';
import { GAMES } from '../src/game-list.ts';
import { openRoomsScene } from '../src/rooms/screens/open-rooms.ts';
import { loginPage } from '../src/server/ssh/login-page.ts';
import { allKeysText, CTRL_TWINS, keyText } from '../src/ui/keys.ts';
import { testServer } from './support/online.ts';
import { play } from './support/play.ts';

const HARD_GAME = Array(10).fill('enter');

/** Each screen, with the command line and the keys that lead to it. */
const SCREENS = [
  ['The station', [], 'escape'],
  ['Riddles: lobby', [], 'r'],
  ['Riddles', ['riddles'], 'a'],
  ['Riddles: the book', [], 'r', 'o'],
  ['Riddles: the end', ['riddles', '--mode', 'hard'], ...HARD_GAME],
  ['RegEx Express: lobby', [], 'x'],
  ['RegEx Express: lesson list', [], 'x', 't'],
  ['RegEx Express', ['regex', '--lesson', '1']],
  ['RegEx Express: replacing, with a flag', ['regex', '--lesson', '118']],
  ['RegEx Express: flags', ['regex', '--lesson', '94'], 'f6'],
  ['RegEx Express: sandbox text', [], 'x', 'b'],
  ['RegEx Express: sandbox', [], 'x', 'b', 'tab'],
  ['RegEx Express: picker', ['regex'], 'f4'],
  ['RegEx Express: the end', ['regex'], 'f8', 'enter'],
  ['Type Race: lobby', [], 't'],
  ['Type Race: countdown', ['race']],
  ['Type Race', ['race'], 'enter'],
  ['Type Race: the end', ['race', '--time', '1'], 'enter', 'x', 1000],
  ['Type Race: discarding a run', ['race'], 'enter', 'x', 'tab'],
  ['Type Race: progress', ['race', '--time', '1'], 'enter', 'x', 1000, 1000, 'p'],
  ['Touch typing: menu', [], 't', 'l'],
  ['Touch typing', ['race', '--learn']],
  ['Touch typing: the end', ['race', '--placement'], 'x', 120_000],
  ['Last Letter: lobby', [], 'l'],
  ['Last Letter: More, in the lobby', [], 'l', 'm'],
  ['Last Letter', ['chain']],
  ['Last Letter: a word that the list lacks', ['chain', '--first', 'Anna', '--players', 'human,human'], 'Azzzz\r'],
  ['Last Letter: allowing a word', ['chain', '--first', 'Anna', '--players', 'human,human'], 'Azzzz\r', 'f3'],
  ['Last Letter: the end', ['chain'], 'f8', 'enter'],
  ['Engine Shed: lobby', [], 'e'],
  ['Engine Shed: chapters', [], 'e', 'c'],
  ['Engine Shed', ['shell'], /~\/station/],
  ['Engine Shed: less and man', ['shell'], 'man ls\r', /q quits/],
  ['Engine Shed: nano', ['shell'], 'nano a\r', /line 1 of 1/],
  ['Grand Tour: the map', ['tour'], 'enter'],
  ['Daily Express: lobby', [], 'd'],
  ['Daily Express: between stops', ['daily'], 'f8', 'enter'],
  ['Daily Express: the ticket', ['daily'], ...Array(4).fill(['f8', 'enter']).flat()],
  ['Online: menu', [], 'o'],
  ['Online: hosting', [], 'o', 'h'],
  ['Scores', ['riddles', '--mode', 'hard'], ...HARD_GAME, 'n', ...HARD_GAME, 's'],
  ['Scores: comparing', ['riddles', '--mode', 'hard'], ...HARD_GAME, 'n', ...HARD_GAME, 's', 'c'],
  ['Review', ['regex', '--lesson', '1'], 'f8', 'enter', 86_400_000, 'escape', 'v'],
  ['Passport', [], 'p', 'n', 'Bob\r', 'escape', 'a'],
  ['Players', [], 'p', 'n', 'Bob\r'],
  ['Options', [], 'i'],
];

function rowsOf(game, scene = game.app().navigator.top) {
  const { navigator } = game.app();
  return bindingsOf(scene, navigator.context()).map(({ keys, label }) => `| ${allKeysText(keys)} | ${label} |`);
}

const table = (title, rows) => [`## ${title}`, '', '| Key | Does |', '| --- | --- |', ...rows, ''];

/** Each game as its host plays it against a computer, then the screens between games. */
async function roomRows() {
  const server = await testServer();
  const screens = [];
  const hosting = async (id) => {
    const game = await play(['host', '--server', server.address, '--game', id, '--computers', '1', '--seed', 'keys']);
    await game.sees('(host, you)');
    return game;
  };
  for (const { id, online } of GAMES.filter((entry) => entry.online)) {
    const game = await hosting(id);
    await game.enter();
    await game.sees('Departing');
    await game.wait(5000);
    screens.push([`In a room: ${online.title}`, rowsOf(game)]);
    await game.quit();
  }
  const host = await hosting('chain');
  screens.unshift(['In a room: the lobby, as the host', rowsOf(host)]);
  await host.enter();
  await host.sees('Departing');
  server.skip(3000);
  await host.wait(3000);
  await host.press('f8', 'enter');
  await host.sees('wins!');
  await host.wait(1000);
  screens.push(['In a room: results and podium, as the host', rowsOf(host)]);
  await host.press('h');
  screens.push(["In a room: the host's menu", rowsOf(host)]);
  return [...screens, ['Over SSH: Online', rowsOf(host, openRoomsScene([], host.app().navigator.context()))]];
}

test('docs/keys.md lists the live bindings; `npm run docs` writes it', async () => {
  const screens = [];
  for (const [title, args, ...steps] of SCREENS) {
    const game = await play([...args, '--player', 'Ada', '--seed', 'keys']);
    for (const step of steps) {
      if (step instanceof RegExp) await game.sees(step);
      else await (typeof step === 'number' ? game.wait(step) : game.press(step));
    }
    screens.push([title, rowsOf(game)]);
    await game.quit();
  }
  screens.splice(
    screens.findIndex(([title]) => title === 'Scores'),
    0,
    ...(await roomRows()),
  );

  const firstRun = await play(['--no-animation']);
  const input = { games: [], context: firstRun.app().navigator.context() };
  screens.push(
    ['A game that was finished in another terminal', rowsOf(firstRun, finishedElsewhereScene(GAMES[0]))],
    ['Over SSH: Files', rowsOf(firstRun, filesPage(input))],
    ['Over SSH: Password', rowsOf(firstRun, loginPage())],
  );
  const editing = rowsOf(firstRun).filter((row) => !/^\| (Enter|Esc|F1)/.test(row));
  const help = rowsOf(firstRun).filter((row) => row.startsWith('| F1'));
  const everywhere = [...help, ...Object.entries(PROCESS_KEYS).map(([key, label]) => `| ${keyText(key)} | ${label} |`)];
  const twins = Object.entries(CTRL_TWINS).map(([key, twin]) => `${keyText(key)} is ${keyText(twin)}`);
  const manual = [
    '# Keys',
    '',
    "To see what you can press, read the screen's last line, or press F1. Letters work in either case, and a click on a key\nin that line presses it. This page is generated from the game's bindings by `npm run docs`.",
    '',
    `Every function key has a Ctrl twin: ${twins.join(', ')}.`,
    '',
    ...table('Everywhere', everywhere),
    ...table('In any input', editing),
    ...screens.flatMap(([title, rows]) =>
      table(
        title,
        rows.filter((row) => !editing.includes(row) && !help.includes(row)),
      ),
    ),
  ];
  await expect(manual.join('\n')).toMatchFileSnapshot('../docs/keys.md');
});
