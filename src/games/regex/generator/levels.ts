import { InputError } from '../../../common/errors.ts';
import type { Maker } from './pieces.ts';
import * as p from './pieces.ts';

/** Places to fill from left to right, each with a choice of pieces. */
export type Recipe = readonly (readonly Maker[])[];

export interface Level {
  recipes: readonly Recipe[];
  /** The shortest and longest key as a `search` pattern. A `full` key may be one longer. */
  keyLength: readonly [number, number];
  /** Samples that a shorter pattern than this solves are dealt again. */
  leastPar: number;
  wordsASide: number;
  /** For realistic strings: how many fields a rule asks something of, its longest key, and whether it repeats a group. */
  realistic?: { fields: readonly number[]; longest: number; backreference?: boolean };
}

const plainStart = [p.firstLetter, p.firstPair, p.secondLetter];
const plainEnd = [p.lastLetter, p.lastPair, p.lastButOne];
const simpleStart = [p.firstLetter, p.firstKind];
const simpleEnd = [p.lastLetter, p.lastKind];
const classStart = [p.firstKind, p.firstKinds, p.firstOfSet];
const classEnd = [p.lastKind, p.lastKinds, p.lastOfSet];
const anyStart = [...plainStart, ...classStart];
const anyEnd = [...plainEnd, ...classEnd];
const echo = [p.doubled, p.doubled, p.sandwich];
const guard = [p.havingLetter, p.havingLetter, p.havingPair, p.havingLength];

const LEVELS: readonly Level[] = [
  {
    recipes: [[[p.firstLetter, p.lastLetter, p.somePair]]],
    keyLength: [2, 2],
    leastPar: 2,
    wordsASide: 5,
  },
  {
    recipes: [[[p.firstPair, p.lastPair, p.secondLetter, p.lastButOne, p.gappedPair, p.someTriple, p.firstKind]]],
    keyLength: [3, 3],
    leastPar: 3,
    wordsASide: 6,
  },
  {
    recipes: [
      [[p.firstOfSet, p.lastOfSet, p.thirdLetter, p.run, p.letterAndKind, p.setAndLetter, p.firstKinds]],
      [[p.firstLetter], [p.someLetter]],
      [[p.someLetter], [p.someLetter, p.lastLetter]],
    ],
    keyLength: [4, 5],
    leastPar: 4,
    wordsASide: 8,
    realistic: { fields: [1, 2], longest: 7 },
  },
  {
    recipes: [[[p.syllable, p.syllable, p.ofLength, p.framedLength]], [simpleStart, simpleEnd], [plainStart, plainEnd]],
    keyLength: [6, 11],
    leastPar: 6,
    wordsASide: 10,
    realistic: { fields: [2], longest: 8 },
  },
  {
    recipes: [
      [classStart, plainEnd],
      [plainStart, classEnd],
      [simpleStart, [p.run]],
      [[p.oneVowel, p.firstChoice, p.lastChoice]],
    ],
    keyLength: [8, 9],
    leastPar: 7,
    wordsASide: 10,
    realistic: { fields: [2], longest: 13 },
  },
  {
    recipes: [
      [[p.alternating]],
      [[p.firstChoice], [p.someLetter, p.lastLetter]],
      [[p.firstLetter], [p.lastChoice]],
      [classStart, classEnd],
    ],
    keyLength: [8, 11],
    leastPar: 8,
    wordsASide: 10,
    realistic: { fields: [2, 3], longest: 15 },
  },
  {
    recipes: [[[p.sameEnds, p.repeatedPair, p.thrice, p.mirror]], [anyStart, echo], [echo, anyEnd]],
    keyLength: [9, 12],
    leastPar: 10,
    wordsASide: 10,
    realistic: { fields: [2], longest: 16, backreference: true },
  },
  {
    recipes: [
      [anyStart, [...echo, p.lastSeenBefore, p.repeatedPair]],
      [[...echo, p.firstReturns, p.repeatedPair], anyEnd],
      [echo, echo],
    ],
    keyLength: [12, 13],
    leastPar: 11,
    wordsASide: 10,
    realistic: { fields: [2], longest: 17, backreference: true },
  },
  {
    recipes: [
      [guard, [p.run]],
      [[p.havingLength], simpleStart, simpleEnd],
      [[p.firstOfSet, p.firstPair], [p.run], classEnd],
      [simpleStart, echo, simpleEnd],
    ],
    keyLength: [13, 16],
    leastPar: 12,
    wordsASide: 10,
    realistic: { fields: [3], longest: 20 },
  },
  {
    recipes: [
      [guard, [...echo, p.sameEnds, p.firstReturns, p.repeatedPair]],
      [guard, echo, simpleEnd],
    ],
    keyLength: [15, 20],
    leastPar: 13,
    wordsASide: 10,
    realistic: { fields: [3], longest: 23, backreference: true },
  },
];

export function levelOf(difficulty: number): Level {
  const level = LEVELS[difficulty - 1];
  if (!level)
    throw new InputError(`The difficulty must be a whole number from 1 to ${LEVELS.length}, not ${difficulty}.`);
  return level;
}
