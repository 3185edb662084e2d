import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInPassages } from '../../src/games/race/deal.ts';
import { TRAVEL_MS } from '../../src/games/riddles/ride.ts';
import { library } from '../../src/storage/library.ts';
import { textIn } from '../games/race/typist.ts';
import { echoTimes } from '../support/echo-times.ts';
import { pause } from '../support/pty.ts';
import { builtInRiddles } from '../support/riddles.ts';
import { atMost, type Figure, median, percentile, round } from './figure.ts';
import { type Run, savesWith, withGame } from './timed-game.ts';

const KEYS = 500;
const REGEX_KEYS = 1000;
const SLOW_PATTERNS = 8;
const RACE_KEYS = 400;
const WPM = 200;
const PATIENCE_MS = 10_000;

function paintFigure(where: string, times: readonly number[]): Figure {
  return atMost(`key to paint, p99, ${where} (median ${round(median(times))} ms)`, percentile(times, 0.99), 8, ' ms');
}

function written(folder: string, name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function typeOnInputLine(game: Run): Promise<number[]> {
  await game.sees('F1 help');
  const times: number[] = [];
  while (times.length < KEYS) {
    // None of these letters occurs in an escape sequence, so each is the key's own echo.
    for (const letter of 'wxyzjkvwxy') {
      times.push(await game.answers(letter, letter));
      await pause(4);
    }
    await game.answers('\x7f'.repeat(10), ' ');
    await pause(10);
  }
  return times;
}

/** A riddle of 2,000 characters. Its sentences are numbered, so that a cache of lines cannot flatter the result. */
function packOf(sentence: string): string {
  const riddle = Array.from({ length: 200 }, (_, index) => `${index}${sentence}`)
    .join('')
    .slice(0, 2000);
  return JSON.stringify([{ name: 'Bench', riddle, tip1: 'One.', tip2: 'Two.', answer: 'train' }]);
}

async function inputLines(folder: string): Promise<Figure[]> {
  const japanese = written(folder, 'japanese.json', packOf('夜の列車は川を渡り、小さな駅に止まります。'));
  const thai = written(folder, 'thai.json', packOf('รถไฟกลางคืนข้ามแม่น้ำและหยุดที่สถานีเล็กๆ'));
  const figures: Figure[] = [];
  for (const { where, args, results = 0 } of [
    { where: 'Riddles', args: ['riddles'] },
    { where: 'Riddles, with 10,000 results', args: ['riddles'], results: 10_000 },
    { where: 'Riddles, in Japanese', args: ['riddles', '--pack', japanese] },
    { where: 'Riddles, in Thai', args: ['riddles', '--pack', thai] },
    { where: 'Last Letter', args: ['chain'] },
    { where: 'the Engine Shed', args: ['shell'] },
    { where: 'the Daily Express', args: ['daily'] },
  ]) {
    figures.push(paintFigure(where, await withGame(args, savesWith(folder, results), typeOnInputLine)));
  }
  return figures;
}

/** Giving up a riddle sets the train off, and keys are timed only until it arrives. */
function ride(folder: string): Promise<Figure[]> {
  const pack = written(folder, 'ride.json', JSON.stringify(builtInRiddles.slice(0, 100)));
  return withGame(['riddles', '--pack', pack, '--all'], savesWith(folder, 0), async (game) => {
    await game.sees('F1 help');
    const times: number[] = [];
    for (let riddle = 2; times.length < KEYS; riddle++) {
      await game.press('f8');
      await game.sees('Give up this riddle?');
      const arrival = performance.now() + TRAVEL_MS;
      await game.press('enter');
      await game.sees(`Riddle ${riddle} of`);
      while (performance.now() < arrival) {
        times.push(await game.answers('x', 'x'));
        await pause(23);
      }
    }
    await pause(TRAVEL_MS);
    const before = game.reader.raw.length;
    await pause(3000);
    return [
      paintFigure('Riddles, while the train moves', times),
      atMost('written in 3 seconds by a riddle at rest', game.reader.raw.length - before, 0, ' bytes'),
    ];
  });
}

const WORDS = 'ticket freight depot post exit buffet permit transit airport outpost'.split(' ');
const OTHERS = 'track steam station tunnel route trains porter timetable platform'.split(' ');
const common = { title: 'Bench', description: 'A full screen.', hint: '' };
const lines = WORDS.slice(1).map((word) => `the ${word}`);

/** `start` is typed first. Then `$` and Backspace take turns, and the screen shows `right` and `wrong` in turn. */
const REGEX_CASES = [
  {
    lesson: { ...common, type: 'search', match: WORDS, skip: [...OTHERS, `${'a'.repeat(40)}!`], par: 't$' },
    ...{ start: 't', right: "Don't match 10/10", wrong: "Don't match 1/10" },
  },
  {
    lesson: {
      ...common,
      type: 'replace',
      pairs: lines.map((line) => [line, `${line}s`]),
      par: 't$',
      replacement: 'ts',
    },
    ...{ start: '\tts\tt', right: 'Yours 9/9', wrong: 'Yours 0/9' },
  },
  {
    lesson: { ...common, type: 'extract', pairs: lines.map((line) => [line, [line.slice(4)]]), par: '(\\w+)$' },
    ...{ start: '(\\w+)', right: 'Yours 9/9', wrong: 'Yours 0/9' },
  },
];

/** From sending keys until the emulated screen shows `text`, which only the matcher's reply can put there. */
function timeUntil(game, keys: string, text: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`Never saw ${text}:\n${game.screen()}`)), PATIENCE_MS);
    const sent = performance.now();
    const listener = game.child.onData(async () => {
      const arrived = performance.now();
      await game.reader.settled();
      if (!game.screen().includes(text)) return;
      listener.dispose();
      clearTimeout(timer);
      resolve(arrived - sent);
    });
    game.type(keys);
  });
}

async function regex(folder: string): Promise<Figure[]> {
  const inLesson = (lesson: object, measure: (game: Run) => Promise<Figure>): Promise<Figure> =>
    withGame(
      ['regex', '--pack', written(folder, 'lesson.json', JSON.stringify([lesson]))],
      savesWith(folder, 0),
      (game) => game.sees('Your regex').then(() => measure(game)),
    );
  const figures: Figure[] = [];
  for (const { lesson, start, right, wrong } of REGEX_CASES) {
    const figure = await inLesson(lesson, async (game) => {
      await timeUntil(game, start, wrong);
      const paints: number[] = [];
      while (paints.length < REGEX_KEYS) {
        await pause(15);
        paints.push(await timeUntil(game, '$', right));
        await pause(15);
        paints.push(await timeUntil(game, '\x7f', wrong));
      }
      return paintFigure(`RegEx Express, ${lesson.type}`, paints);
    });
    figures.push(figure);
  }
  const refusal = await inLesson(REGEX_CASES[0].lesson, async (game) => {
    await timeUntil(game, 't$', 'Solved!');
    const refusals: number[] = [];
    while (refusals.length < SLOW_PATTERNS) {
      refusals.push(await timeUntil(game, '\x15(a+)+$', 'too slow'));
      await timeUntil(game, '\x15t$', 'Solved!');
    }
    return { what: `key to "too slow", worst of ${SLOW_PATTERNS}`, measured: `${round(Math.max(...refusals))} ms` };
  });
  return [...figures, refusal];
}

/** Typed text is painted bold and green, which nothing else on a running race's screen is. */
const TYPED = '1;38;5;34m';

/** Types the end of a race's text at an even pace. */
async function finishRace(where: string, game: Run, text: string): Promise<Figure[]> {
  const times = await echoTimes(game, text, 12_000 / WPM, (_key, output) => output.includes(TYPED));
  await game.sees('Most missed');
  const missed = /Most missed +(\S+)/.exec(game.screen())?.[1] ?? '';
  return [
    // The last key brings the summary, which is no echo.
    paintFigure(where, times.slice(0, text.length - 1)),
    // A lost key makes the next one a mistake.
    { what: '  keys lost', measured: missed, target: 'none', met: missed === 'none' },
  ];
}

function race(folder: string, length: number): Promise<Figure[]> {
  const text = `${builtInPassages(library)
    .join(' ')
    .slice(0, length - 1)}.`;
  const saves = savesWith(folder, 0);
  return withGame(['race', '--text', written(folder, 'text.txt', text)], saves, async (game) => {
    await game.sees('Departing');
    game.enter();
    // One short piece at a time, as two that arrive together could be taken for a paste.
    for (const piece of text.slice(0, -RACE_KEYS).match(/.{1,10}/g) ?? []) {
      await pause(12);
      await game.answers(piece, TYPED);
    }
    return finishRace(`Type Race, the last ${RACE_KEYS} keys of ${length}`, game, text.slice(-RACE_KEYS));
  });
}

/** A placement run is the longest text under the keyboard, and has every kind of key. */
function typingLesson(folder: string): Promise<Figure[]> {
  const saves = savesWith(folder, 0);
  return withGame(['race', '--placement'], saves, async (game) => {
    await game.sees('Esc leave');
    // The whole text shows only in a larger window.
    game.resize(120, 40);
    await pause(300);
    const text = textIn(game, 'Type this');
    game.resize(80, 24);
    await pause(300);
    return finishRace('a typing lesson', game, text);
  });
}

export default async function (folder: string): Promise<Figure[]> {
  return [
    ...(await inputLines(folder)),
    ...(await ride(folder)),
    ...(await regex(folder)),
    ...(await race(folder, RACE_KEYS)),
    ...(await race(folder, 5000)),
    ...(await typingLesson(folder)),
  ];
}
