// Guests who read their screens and play at a person's pace, each in one part of the game.
import { builtInPassages } from '../../../src/games/race/deal.ts';
import { library } from '../../../src/storage/library.ts';
import { pause } from '../../support/pty.ts';
import type { Game } from './school.ts';

/** 60 words of 5 keys a minute. */
const KEY_MS = 200;
const THINKING_MS = 2000;
const [ESCAPE, F8, DOWN, CLEAR] = ['\x1b[27u', '\x1b[19~', '\x1b[B', '\x15'];

const PASSAGES = builtInPassages(library);
const NAMES = library.wordList('chain-names').map((line) => line.slice(1).split('\t')[0] as string);
const LINES = ['pwd', 'ls -l', 'cd ..', 'ls | sort -r | head -3', 'grep -r train . | wc -l', 'echo hello > note.txt'];

const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(Math.random() * items.length)] as Item;
const about = (ms: number): Promise<unknown> => pause(ms * (0.5 + Math.random()));

function raceKeys(screen: string): string | undefined {
  return PASSAGES.find((passage) => screen.includes(passage.slice(0, 30)));
}

/** For each part, its key at the station, and the keys with which a player answers a screen. Enter starts the next game. */
const PARTS: [hotkey: string, answer: (screen: string, turn: number) => Iterable<string>][] = [
  ['rh', (screen) => (screen.includes('Riddle ') && !screen.includes('You solved') ? 'teapot\r' : '\r')],
  ['xn', (screen, turn) => (!screen.includes('Your regex') ? '\r' : turn % 4 ? `${CLEAR}[aeiou]+s\r` : [F8, F8])],
  ['t', (screen) => raceKeys(screen) ?? '\r'],
  [
    'l',
    (screen) => {
      const link = /begin with (\w)/.exec(screen)?.[1]?.toLowerCase();
      if (link) return `${CLEAR}${pick(NAMES.filter((name) => name.startsWith(link)))}\r`;
      return screen.includes('The chain') ? '' : '\r';
    },
  ],
  ['e\r', () => `${pick(LINES)}\r`],
  // A race in a room, and then a look at Scores.
  [
    '',
    (screen, turn) => {
      if (screen.includes('Departures')) return turn % 2 ? 'oh\rg' : ['s', DOWN, DOWN, 's', DOWN, ESCAPE];
      return /departing in/i.test(screen) ? '' : (raceKeys(screen) ?? [ESCAPE]);
    },
  ],
];

/** Returns what stops them. */
export function playMix(games: readonly Game[]): () => Promise<unknown> {
  let isPlaying = true;
  const players = games.map(async (game, number) => {
    const [hotkey, answer] = PARTS[number % PARTS.length] as (typeof PARTS)[number];
    for (let turn = number; isPlaying; turn++) {
      await about(THINKING_MS);
      for (const key of turn === number ? hotkey : answer(game.screen(), turn)) {
        if (!isPlaying) return;
        game.type(key);
        await about(KEY_MS);
      }
    }
  });
  return () => {
    isPlaying = false;
    return Promise.all(players);
  };
}
