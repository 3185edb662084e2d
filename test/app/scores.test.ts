import { expect, test } from 'vitest';
import { result, savesWith } from '../storage/saves.ts';
import { play } from '../support/play.ts';

function game(day, score, mode = 'easy') {
  const riddles = [0, 1, 2, 3, 4].map((index) => ({
    name: `Verse ${day}-${index}`,
    tries: 2,
    retries: 1,
    tips: 1,
    solved: index < score,
  }));
  return result(`day${day}`, {
    finishedAt: new Date(2026, 0, day, 12).toISOString(),
    score,
    mode,
    details: { riddles, points: 200 * score },
  });
}

async function scoresPage(
  players = { Bob: [game(2, 5, 'hard')], Ada: [game(1, 4), game(3, 1, 'hard')] },
  options = {},
) {
  const session = await play(['--no-animation'], { saves: savesWith(players), ...options });
  await session.press('s');
  return session;
}

const listed = (session) =>
  [...session.screen().matchAll(/\d+ +(Ada|Bob) +[\d,]+ +(\d) \/ 5/g)].map(([, name, score]) => name + score);
const chartOf = (session) =>
  session.reader
    .lines()
    .slice(14, 22)
    .map((line) => line.slice(1, line.indexOf('││')));

test('with no games it says to go and play one', async () => {
  expect((await scoresPage({ Ada: [] })).screen()).toContain('Go and play one!');
});

test.each([
  ['', 'by date', ['Ada1', 'Bob5', 'Ada4']],
  ['s', 'by points', ['Bob5', 'Ada4', 'Ada1']],
  ['ssss', 'by solved', ['Bob5', 'Ada4', 'Ada1']],
  ['ss', 'by player', ['Ada4', 'Ada1', 'Bob5']],
  ['sss', 'by mode', ['Ada4', 'Bob5', 'Ada1']],
  ['m', 'of 2', ['Ada1', 'Ada4']],
  ['mm', 'All players', ['Ada1', 'Bob5', 'Ada4']],
  ['ff', '· hard', ['Ada1', 'Bob5']],
  ['fff', 'all modes', ['Ada1', 'Bob5', 'Ada4']],
  ['tm', 'Top ten', ['Ada4', 'Ada1']],
])('the keys %j list %s', async (keys, label, rows) => {
  const session = await scoresPage();
  await session.type(keys);
  expect(session.screen()).toContain(label);
  expect(listed(session)).toEqual(rows);
});

test('the breakdown and the chart follow the selected row', async () => {
  const session = await scoresPage();
  await session.press('down');
  expect(session.screen()).toContain('Points: Bob');
  expect(session.screen()).toMatch(/Verse 2-4 +2 +1 +✓ yes/);
});

test.each([
  [[0, 0], 0],
  [[0, 5], -1],
  [[5, 0], 1],
  [Array.from({ length: 300 }, (_, index) => Math.floor(index / 50)), -1],
])('the chart of case %# slopes the right way and names its last game', async (scores, slope) => {
  const chart = chartOf(await scoresPage({ Ada: scores.map((score, index) => game(index + 1, score)) }));
  const dots = chart.flatMap((line, row) => [...line.matchAll(/[\u2801-\u28ff]/g)].map(({ index }) => [index, row]));
  dots.sort(([one], [other]) => one - other);
  expect(dots.length).toBeGreaterThan(20);
  expect(Math.sign(dots.at(-1)[1] - dots[0][1])).toBe(slope);
  expect(chart.at(-1).trim().split(/ +/).at(-1)).toBe(`${scores.length}`);
});

test.each([[[0, 0]], [[1, 2]], [[3, 5, 4]]])(
  'the scale for %j is round and even, and stops near the best',
  async (scores) => {
    const chart = chartOf(await scoresPage({ Ada: scores.map((score, index) => game(index + 1, score)) }));
    const ticks = chart
      .slice(0, -1)
      .flatMap((line, row) => (/^ *\d/.test(line) ? [[row, Number(line.split('│')[0])]] : []));
    const gaps = ticks.slice(1).map(([row, value], index) => `${row - ticks[index][0]} ${ticks[index][1] - value}`);
    expect(new Set(gaps).size).toBe(1);
    expect([ticks[0][1], ticks.at(-1)[1]]).toEqual([Math.max(1, 200 * Math.max(...scores)), 0]);
  },
);

test('one line says how I am getting on, and who is ahead', async () => {
  const session = await scoresPage({ Bob: [game(2, 5)], Ada: [game(1, 1), game(3, 4)] });
  expect(session.reader.lines()[1]).toMatch(/You: ↑ rising, 200 to 800 +1st Bob 1,000 +2nd you 800/);
});

test('a long list pages to its end, and the top ten holds the ten best', async () => {
  const session = await scoresPage({ Ada: Array.from({ length: 40 }, (_, index) => game(index + 1, index % 6)) });
  await session.press('pagedown');
  expect(session.screen()).toContain('Results 10-18 of 40');
  await session.press('end');
  expect(session.screen()).toContain('Verse 1-0');
  await session.press('t');
  expect(listed(session)).toEqual([...Array(6).fill('Ada5'), ...Array(4).fill('Ada4')]);
});

test('Compare puts two players, or two of my games, side by side, and stars the better', async () => {
  const session = await scoresPage();
  await session.press('c');
  expect(session.screen()).toMatch(/Average points +500 +││ Average points +1,?000 ★/);
  expect(session.screen()).toContain('++ Bob');
  await session.press('tab');
  expect(session.screen()).toMatch(/Points +200 +││ Points +800 ★/);
  expect(session.screen()).toMatch(/Verse 3-0.*Verse 1-0/);
  await session.press('escape');
  expect(listed(session)).toHaveLength(3);
});

test('one game alone cannot be compared', async () => {
  const session = await scoresPage({ Ada: [game(1, 2)] });
  await session.press('c');
  expect(session.screen()).toContain('Comparing takes two');
});

test('tags and wide characters in a name leave the columns in line', async () => {
  const session = await scoresPage({ '{red-fg}{/}': [game(1, 1)], 山田太郎: [game(2, 2)] });
  expect(session.screen()).toContain('{red-fg}{/}');
  const column = session.reader.lines()[3].indexOf('Points');
  const { active } = session.reader.terminal.buffer;
  expect([4, 5].map((row) => active.getLine(row).getCell(column).getChars())).toEqual(['4', '2']);
});

test('a result whose details make no sense is still listed and compared', async () => {
  const session = await scoresPage({ Ada: [game(1, 2), { ...game(2, 4), details: { riddles: 7 } }] });
  expect(session.screen()).toContain('No details can be shown');
  await session.press('c');
  expect(session.screen()).toMatch(/Points +4 +││ Points +400 ★/);
});

test('one game alone draws no trend', async () => {
  const session = await scoresPage({ Ada: [game(1, 2)] });
  expect(session.screen()).toContain('Play again to see a trend');
  expect(session.screen()).not.toMatch(/[\u2801-\u28ff]/);
});

function puzzle(day, score, solution, par, seconds) {
  const details = {
    solution,
    length: solution.length,
    par,
    seconds,
    keystrokes: solution.length,
    backspaces: 0,
    hints: 0,
  };
  return { ...game(day, score, 'level 3'), game: 'regex', details };
}

const withGivenUp = () =>
  scoresPage({ Bob: [puzzle(1, 90, 'abcdef', 3, 9)], Ada: [puzzle(2, 600, 'abcd', 4, 0.7), puzzle(3, 0, '', 9, 0.2)] });

test('a given-up puzzle has no length or time, and sorts last', async () => {
  const session = await withGivenUp();
  expect(session.screen()).toMatch(/1 +Ada +0 +- +9 +- /);
  await session.type('ssss');
  expect(session.screen()).toMatch(/by length[\s\S]*1 +Ada +600 +4 +4 +0\.7s[\s\S]*2 +Bob[\s\S]*3 +Ada +0 +- /);
  expect(session.screen()).toMatch(/Time +0\.7s/);
});

test('a given-up puzzle stays out of averages and wins no star, and nor does par', async () => {
  const session = await withGivenUp();
  await session.press('c');
  expect(session.screen()).toMatch(/Length \(avg\) +4 ★/);
  expect(session.screen()).not.toMatch(/Par .*★/);
  await session.press('tab');
  expect(session.screen()).toMatch(/Length +- +││ Length +4 /);
  expect(session.screen().match(/\w+ +\S+ ★/g)).toEqual([expect.stringMatching(/^Score +600/)]);
});

test("the numbers of a chart's scale end in one column", async () => {
  const scale = chartOf(await withGivenUp()).flatMap((line) => /^ *\d+(?= *[│└])/.exec(line)?.[0] ?? []);
  expect(scale.map((label) => label.trim())).toEqual(expect.arrayContaining(['0', '600']));
  expect(new Set(scale.map(({ length }) => length)).size).toBe(1);
});

test.each([
  ['regex', ['--lesson', '22'], ['(zebra)?t$\r'], '✓ Solved'],
  ['chain', ['--list', 'animals', '--first', 'cat', '--chance', '0'], ['tortoise\r'], '1 answer'],
])('in %s, an answer shows only to the player who wrote it', async (id, flags, keys, shared) => {
  const answer = /zebra|tortoise/;
  const ada = await play([id, ...flags, '--player', 'Ada']);
  await ada.press(...keys);
  await ada.wait(5000);
  await expect.poll(() => ada.results()).toHaveLength(1);
  await ada.quit();
  const screensOf = async (name) => {
    const session = await play(['--no-animation', '--player', name], { saves: ada.saves });
    const screens = [];
    for (const key of ['s', 't', 'escape', 'c', 'tab', 'escape', 'escape', 'a']) {
      await session.press(key);
      screens.push(session.screen());
    }
    await session.quit();
    return screens;
  };
  const seenByBob = await screensOf('Bob');
  expect(seenByBob[0]).toContain(shared);
  expect(seenByBob.join('\n')).not.toMatch(answer);
  expect((await screensOf('Ada'))[0]).toMatch(answer);
});
