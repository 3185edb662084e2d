import type { LinkRule } from './links.ts';
import { isListName, type ListName } from './lists.ts';
import type { Preferences } from './preferences.ts';

type Pair = readonly [word: string, answer: string];

/** For links of one, two and three letters. They stand here so that the preferences screen loads no list. */
const EXAMPLES: Record<ListName, Record<LinkRule['from'], readonly Pair[]>> = {
  names: {
    end: [
      ['Daniel', 'Lucy'],
      ['Daniel', 'Ellen'],
      ['Jordan', 'Daniel'],
    ],
    start: [
      ['Martin', 'Molly'],
      ['Martin', 'Matthew'],
      ['Martin', 'Mary'],
    ],
  },
  'names-tr': {
    end: [
      ['Ahmet', 'Tahir'],
      ['Ahmet', 'Ethem'],
      ['Ahmet', 'Metin'],
    ],
    start: [
      ['Ahmet', 'Aylin'],
      ['Ahmet', 'Ahsen'],
      ['Mehmet', 'Mehtap'],
    ],
  },
  words: {
    end: [
      ['engine', 'express'],
      ['engine', 'never'],
      ['carriage', 'agent'],
    ],
    start: [
      ['train', 'ticket'],
      ['train', 'trip'],
      ['train', 'track'],
    ],
  },
  countries: {
    end: [
      ['Spain', 'Norway'],
      ['Spain', 'India'],
      ['Niger', 'Germany'],
    ],
    start: [
      ['Malta', 'Mexico'],
      ['Malta', 'Madagascar'],
      ['Malta', 'Malaysia'],
    ],
  },
  cities: {
    end: [
      ['Paris', 'Sydney'],
      ['Paris', 'Istanbul'],
      ['Dublin', 'Lincoln'],
    ],
    start: [
      ['Berlin', 'Boston'],
      ['Berlin', 'Belfast'],
      ['Berlin', 'Bern'],
    ],
  },
  animals: {
    end: [
      ['camel', 'lion'],
      ['camel', 'elephant'],
      ['elephant', 'antelope'],
    ],
    start: [
      ['parrot', 'pig'],
      ['parrot', 'panda'],
      ['parrot', 'partridge'],
    ],
  },
  food: {
    end: [
      ['pasta', 'apple'],
      ['apple', 'lemon'],
      ['chickpea', 'peach'],
    ],
    start: [
      ['carrot', 'cheese'],
      ['carrot', 'cake'],
      ['carrot', 'caramel'],
    ],
  },
  jobs: {
    end: [
      ['pilot', 'teacher'],
      ['nurse', 'secretary'],
      ['diplomat', 'mathematician'],
    ],
    start: [
      ['baker', 'builder'],
      ['baker', 'banker'],
      ['barber', 'barista'],
    ],
  },
  house: {
    end: [
      ['sofa', 'armchair'],
      ['sofa', 'fan'],
      ['doormat', 'mattress'],
    ],
    start: [
      ['table', 'towel'],
      ['table', 'tap'],
      ['teapot', 'teaspoon'],
    ],
  },
};

/** A word and a right answer to it under these preferences. A player's file borrows a list of its language. */
export function exampleFor({
  list,
  lang,
  from,
  letters,
}: Pick<Preferences, 'list' | 'lang' | 'from' | 'letters'>): Pair {
  const borrowed = lang === 'tr' ? 'names-tr' : 'words';
  return EXAMPLES[isListName(list) ? list : borrowed][from][letters - 1] as Pair;
}
