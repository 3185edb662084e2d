import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/common/random.ts';
import { choiceMeant, labelsOf, withChoicesShuffled } from '../../../src/games/riddles/answers.ts';
import { INVITE, joining } from '../../support/classroom.ts';
import { scratchFile, scratchFolder } from '../../support/files.ts';
import { playing, testServer, until } from '../../support/online.ts';
import { play } from '../../support/play.ts';
import { pause } from '../../support/pty.ts';
import { realGame } from '../../support/real-game.ts';
import { builtInRiddles } from '../../support/riddles.ts';

const QUIZ = `question,A,B,C,D,answer,why
Which planet is red?,Venus,Mars,Earth,Saturn,B,It is rusty.
Which are birds?,Wren,Newt,Owl,,"A,C",
Which matches a digit?,,,,,\\d,
`;
const quiz = (content = QUIZ, options = {}) =>
  play(['riddles', '--all', '--mode', 'easy', '--pack', scratchFile('quiz.csv', content)], options);
const labelOf = (game, choice) => new RegExp(`(\\w)\\) ${choice}`).exec(game.screen())[1];

function click(game, text) {
  const rows = game.screen().split('\n');
  const y = rows.findIndex((row) => row.includes(text));
  return game.type(`\x1b[<0;${rows[y].indexOf(text) + 1};${y + 1}M`);
}

describe('alone', () => {
  test.each([
    ['its letter', (game) => game.enter(labelOf(game, 'Mars').toLowerCase())],
    ['its text', (game) => game.enter('mars')],
    ['a click', (game) => click(game, 'Mars')],
  ])('a choice is given by %s', async (_, choose) => {
    const game = await quiz();
    for (const choice of ['Venus', 'Mars', 'Earth', 'Saturn']) expect(game.screen()).toContain(`) ${choice}`);
    await choose(game);
    expect(game.screen()).toMatch(/Correct! +Mars[\s\S]*It is rusty/);
  });

  test('there is one try, which neither a slip nor an empty Enter spends; any right choice wins; code is exact', async () => {
    const game = await quiz();
    await game.enter('Pluto');
    expect(game.screen()).toContain('not one of the choices. No attempt spent');
    await game.press('enter', 'escape');
    await game.enter(labelOf(game, 'Venus'));
    expect(game.screen()).toContain('not "Venus". Riddle 1 goes unsolved');
    await game.enter('owl');
    expect(game.screen()).toMatch(/Correct! +Owl[\s\S]*Also right: Wren/);
    await game.enter();
    await game.enter('\\D');
    expect(game.screen()).toMatch(/Your exact answer[\s\S]*Wrong: not "\\D"/);
    await game.enter('\\d');
    await game.enter();
    expect((await game.results())[0].details.riddles).toMatchObject([
      { solved: false, tries: 1, points: 0 },
      { solved: true },
      { solved: true, tries: 2 },
    ]);
  });

  test('long choices take the whole width, so that all are in sight', async () => {
    const choices = [1, 2, 3, 4, 5].map((number) => `${'a long stretch of words '.repeat(5)}end${number}`);
    const game = await quiz(`question,A,B,C,D,E,answer\nWhich?,${choices},A`);
    expect(game.screen().match(/end\d/g)).toHaveLength(5);
  });

  test('a suspended game keeps its order of choices, and one whose text lists them keeps its attempts', async () => {
    const first = await quiz();
    const shown = first.screen().match(/\w\) \w+/g);
    await first.quit();
    const { saves } = first;
    const second = await play(['riddles'], { saves });
    expect(second.screen().match(/\w\) \w+/g)).toEqual(shown);
    await second.quit();

    const path = join(
      saves,
      readdirSync(saves).find((name) => name.endsWith('.profile.json')),
    );
    const listed = { riddle: 'Which is a fish?\n\nA) Newt\nB) Pike\nC) Wren', answer: 'Pike', also: ['B'], choices: 3 };
    const asStored = (key, value) => (key === 'riddle' && value.answer === 'Mars' ? { ...value, ...listed } : value);
    writeFileSync(path, JSON.stringify(JSON.parse(readFileSync(path, 'utf8'), asStored)));
    const third = await play(['riddles'], { saves });
    await third.enter('a');
    await third.enter('b');
    expect(third.screen()).toMatch(/Correct! +Pike/);
  });
});

test.each([
  [['Mars', 'Venus', 'Earth'], 3],
  [['Mars', 'Venus', 'None of the above'], 1],
  [['Mars', 'Venus', 'A and B'], 1],
  [['True', 'False'], 1],
])('of %j, %i can come first', (choices, count) => {
  const firsts = Array.from({ length: 30 }, (_, seed) => withChoicesShuffled({ choices }, seededRandom(`${seed}`)));
  expect(new Set(firsts.map((riddle) => riddle.choices[0])).size).toBe(count);
});

test('each label and each text means its own choice, even where choices look like labels', () => {
  const choice = fc.constantFrom('a', 'A', 'B', 'C', 'c)', '1', '2', '3', 'two', '-a', 'Mars', 'mars', '$');
  const property = fc.property(fc.uniqueArray(choice, { minLength: 2, maxLength: 10 }), (choices) =>
    choices.every((each, index) =>
      [each, labelsOf(choices)[index]].every((typed) => choiceMeant(choices, typed) === each),
    ),
  );
  fc.assert(property, { numRuns: 300 });
});

describe('in a room', () => {
  const guess = (text, riddle = 1) => ({ type: 'guess', round: 1, riddle, guess: text });
  const planets = (answer) => ({ name: 'Sky', riddle: 'Which?', choices: ['Mars', 'Venus', 'Earth'], answer });

  test('until the reveal, every message is the same whichever choice is right', async () => {
    const heard = [];
    for (const answer of ['Mars', 'Venus']) {
      const server = await testServer();
      const setup = { game: 'riddles', riddles: [planets(answer)] };
      const [ada, bob] = await playing(server, setup, ['Ada', 'Bob'], { seed: 'same' });
      const { room } = await ada.ask(guess('Mars'), 'room');
      ada.send(guess('Venus'));
      const { lanes } = await until(() => bob.all('progress').find((each) => each.lanes[0].status !== 'playing'));
      heard.push([room, lanes, bob.room()]);
      bob.send(guess('Earth'));
      const { match } = (await ada.seesRoom(({ play }) => play.match.solution)).play;
      expect(match.own.points).toBe(answer === 'Mars' ? 1000 : undefined);
    }
    expect(heard[0][0].play.match.own).toEqual({ misses: [], triesLeft: 0, chosen: 'Mars' });
    expect(heard[0]).toEqual(heard[1]);
  });

  test('a rematch goes on through the pack when the number of questions changes, and a long quiz is in no top ten', async () => {
    const server = await testServer();
    const riddles = [1, 2, 3, 4].map((number) => ({ name: `R${number}`, riddle: 'Say yes.', answer: 'yes' }));
    const [ada] = await playing(server, { game: 'riddles', riddles, questions: 1 }, ['Ada'], { computers: 1 });
    ada.send(guess('yes'));
    await ada.seesRoom(({ play }) => play.match.solution);
    server.skip(6000);
    await ada.seesRoom(({ results }) => results);
    ada.send({ type: 'setup', setup: { game: 'riddles', riddles, questions: 3 } });
    ada.send({ type: 'ready', ready: true });
    expect((await ada.seesRoom(({ play }) => play)).play.match).toMatchObject({ name: 'R2', count: 3 });

    const [bob] = await playing(server, { game: 'riddles', questions: 6, paced: true }, ['Bob'], { computers: 1 });
    for (let riddle = 1; riddle <= 6; riddle++) {
      const { name } = (await bob.seesRoom(({ play }) => play.match.number === riddle)).play.match;
      bob.send(guess(builtInRiddles.find((each) => each.name === name).answer, riddle));
      await bob.seesRoom(({ play }) => play.match.solution);
      bob.send({ type: 'next', round: 1, riddle });
    }
    expect((await bob.seesRoom(({ results }) => results)).result.outcome.score).toBe(6000);
    expect((await bob.ask({ type: 'top' }, 'top')).entries).toEqual([]);
  });

  test('a paced night waits for the host, shows the answers without names, and saves it question by question', async () => {
    const server = await testServer();
    const folder = scratchFolder();
    const pack = scratchFile(
      'quiz.csv',
      'question,A,B,answer,why\nRed?,Mars,Venus,A,Rust.\nSky?,,,blue,\nSnow?,,,white,',
    );
    const flags = ['--pack', pack, '--questions', '2', '--paced', '--watch', '--seats', '3'];
    const host = realGame(['host', '--game', 'riddles', '--server', server.address, ...flags], { cwd: folder });
    await host.sees('2 riddles, 40 s a riddle, paced');
    const code = INVITE.exec(host.screen())[0].split('/')[1];
    const pupils = ['Ada', 'Bob', 'Cy'].map((name) => joining(server, code, name));
    const [ada, bob, cy] = pupils;
    for (const pupil of pupils) await pupil.seesRoom(() => true).then(() => pupil.send({ type: 'ready', ready: true }));
    await ada.seesRoom(({ play }) => play);
    server.skip(3000);
    for (const [pupil, text] of [
      [ada, 'Mars'],
      [bob, 'Venus'],
      [cy, 'Venus'],
    ])
      pupil.send(guess(text));
    await host.sees(/Next riddle when you press Enter[\s\S]*The answer: Mars[\s\S]*Rust\./);
    expect(host.screen()).toMatch(/✓ \w\) Mars +█+ +1 /);
    expect(host.screen()).toMatch(/✗ \w\) Venus +█+ +2 /);

    server.skip(600_000);
    expect((await bob.ask({ type: 'next', round: 1, riddle: 1 }, 'refused')).message).toContain('Only the host');
    expect(bob.room().play.match.number).toBe(1);
    await host.press('enter');
    await bob.seesRoom(({ play }) => play.match.number === 2);
    for (const [pupil, text] of [
      [ada, 'Green'],
      [bob, 'green'],
      [bob, 'blue'],
      [cy, '=1'],
    ])
      await pupil.ask(guess(text, 2), 'room');
    await host.sees('F4 show the answer');
    await host.press('f4');
    await host.sees(/✓ blue +█+ +1 .*\n.*✗ Green +█+ +2 .*\n.*✗ =1 +█+ +1 /);
    await host.press('enter');
    await host.sees('H host menu');
    await ada.seesRoom(({ results }) => results);
    expect(JSON.stringify(await ada.ask({ type: 'history', questions: true }, 'history'))).not.toContain('Venus');
    // The results take no key in their first moments.
    await pause(1500);
    await host.press('h', 'q');
    await host.sees('Saved as');
    const csv = readFileSync(join(folder, readdirSync(folder)[0]), 'utf8');
    expect(csv.trim().split('\n')).toEqual([
      'round,number,question,answer,player,given,right,points',
      '1,1,Red?,Mars,Ada,Mars,yes,1000',
      '1,1,Red?,Mars,Bob,Venus,no,0',
      '1,1,Red?,Mars,Cy,Venus,no,0',
      '1,2,Sky?,blue,Ada,Green,no,0',
      '1,2,Sky?,blue,Bob,green | blue,yes,900',
      "1,2,Sky?,blue,Cy,'=1,no,0",
    ]);
    await server.close();
    const kept = readdirSync(join(server.saves, 'rooms')).find((name) => name.endsWith('-answers.csv'));
    expect(readFileSync(join(server.saves, 'rooms', kept), 'utf8')).toBe(csv);
  });
});
