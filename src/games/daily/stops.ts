import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import { clamp } from '../../core/numbers.ts';
import type { Random } from '../../core/random.ts';
import type { Outcome } from '../../core/result.ts';
import type { ScoreSheet } from '../../core/score-sheet.ts';
import { counted } from '../../core/text.ts';
import { chainGame } from '../chain/game.ts';
import { LIVES } from '../chain/rules.ts';
import { chainSheet } from '../chain/score-sheet.ts';
import { postMortem } from '../chain/screens/post-mortem.ts';
import { raceGame } from '../race/game.ts';
import { raceSheet } from '../race/score-sheet.ts';
import { regexGame } from '../regex/game.ts';
import { regexSheet } from '../regex/score-sheet.ts';
import { riddlesGame } from '../riddles/game.ts';
import { riddlesSheet } from '../riddles/score-sheet.ts';
import { weekdayOf } from './calendar.ts';
import { STOP_POINTS } from './details.ts';
import { randomFor, rotatingRandomFor } from './random.ts';

export interface StopScore {
  points: number;
  remark: string;
}

/** A borrowed game, with what the timetable asks of it and what its result is worth. */
export interface Stop {
  id: string;
  station: string;
  game: Game;
  task(date: string): string;
  /** How the points are earned. */
  worth: string;
  options(date: string): object;
  random(game: string, date: string): Random;
  judge(outcome: Outcome | undefined): StopScore;
  /** The fewest points that a success earns, where a failure can earn some too. */
  passMark?: number;
  /** Takes the borrowed game's last state, and says what went wrong, if anything did. */
  postMortem?(state: unknown): string;
}

/** Monday to Sunday. */
const REGEX_LEVELS = [1, 2, 3, 4, 5, 6, 7];
const CHAIN_ANSWERS = 5;
const CHAIN_TURN_SECONDS = 20;
const FULL_SPEED_WPM = 80;
const PENALTY = 50;

const regexLevel = (date: string): number => REGEX_LEVELS[weekdayOf(date)] as number;

function judging<Details>(sheet: ScoreSheet<Details>, judge: (details: Details) => StopScore): Stop['judge'] {
  return (outcome) => {
    if (!outcome) return { points: 0, remark: 'The inspector could not accept that run.' };
    const { points, remark } = judge(v.parse(sheet.details, outcome.details));
    return { points: clamp(Math.round(points), 0, STOP_POINTS), remark };
  };
}

export const STOPS: readonly Stop[] = [
  {
    id: 'riddles',
    station: 'Sphinx Halt',
    game: riddlesGame,
    task: () => 'One riddle, with a one-word answer.',
    worth: `Each miss costs ${PENALTY}.`,
    options: () => ({ mode: 'recommended', count: 1 }),
    random: rotatingRandomFor,
    judge: judging(riddlesSheet, ({ riddles: [riddle] }) => {
      if (!riddle?.solved) return { points: 0, remark: 'The riddle keeps its secret.' };
      const misses = riddle.tries + riddle.retries - 1;
      const remark = misses === 0 ? 'Solved at the first try!' : `Solved after ${counted(misses, 'miss', 'misses')}.`;
      return { points: STOP_POINTS - PENALTY * misses, remark };
    }),
  },
  {
    id: 'regex',
    station: 'Caret Cross',
    game: regexGame,
    task: (date) => `One regex puzzle, at level ${regexLevel(date)}.`,
    worth: `Par earns them all; a hint costs ${PENALTY}.`,
    options: (date) => ({ difficulty: regexLevel(date), type: 'search' }),
    random: randomFor,
    judge: judging(regexSheet, ({ solution, length, par, hinted }) => {
      if (solution === '') return { points: 0, remark: 'Not solved.' };
      return {
        points: Math.max(PENALTY, STOP_POINTS * Math.min(1, par / length) - (hinted ? PENALTY : 0)),
        remark: `Solved in ${counted(length, 'character')}${hinted ? ', with a hint' : ''}. Par was ${par}.`,
      };
    }),
  },
  {
    id: 'chain',
    station: 'Long Link',
    game: chainGame,
    task: () =>
      `Give ${CHAIN_ANSWERS} ordinary English words, each beginning with the last letter of the computer's word. A timer allows ${CHAIN_TURN_SECONDS} seconds for each.`,
    worth: `Each life lost costs ${PENALTY}.`,
    passMark: STOP_POINTS - PENALTY * (LIVES - 1),
    postMortem,
    options: () => ({
      list: 'words',
      lang: 'en',
      letters: 1,
      from: 'end',
      chance: 100,
      restricted: true,
      level: 'normal',
      timer: CHAIN_TURN_SECONDS,
      voice: false,
      players: 'human,computer',
      answersToWin: CHAIN_ANSWERS,
    }),
    random: randomFor,
    judge: judging(chainSheet, ({ won, answers, livesLost }) =>
      won
        ? {
            points: STOP_POINTS - PENALTY * livesLost,
            remark: `The chain held, with ${livesLost === 0 ? 'no life' : counted(livesLost, 'life', 'lives')} lost.`,
          }
        : { points: (PENALTY / 2) * answers, remark: `The chain broke after ${counted(answers, 'answer')}.` },
    ),
  },
  {
    id: 'race',
    station: 'Dash Wood',
    game: raceGame,
    task: () => 'Type a short passage. Leaving in mid-race forfeits it.',
    worth: `${FULL_SPEED_WPM} words per minute earns them all.`,
    options: () => ({ passage: true, longest: 150 }),
    random: rotatingRandomFor,
    judge: judging(raceSheet, ({ wpm, accuracy }) => ({
      points: (STOP_POINTS * wpm) / FULL_SPEED_WPM,
      remark: `${Math.round(wpm)} words per minute, ${Math.round(accuracy)}% accurate.`,
    })),
  },
];
