import { expect, test } from 'vitest';
import { computerTurn } from '../../../src/games/chain/computer.ts';
import { outcomeFor } from '../../../src/games/chain/results.ts';
import { chainSheet } from '../../../src/games/chain/score-sheet.ts';
import { listOf, play, start } from './games.ts';

const lexicon = listOf('cat thunderstorms tiger');
const opening = start(lexicon, { first: 'cat', players: ['human', 'computer'], level: 'hard' });
const result = outcomeFor(computerTurn(play(opening, lexicon, 'thunderstorms'), lexicon), 0, 'words');

const stampsFor = (changes) =>
  chainSheet.stamps
    .filter(({ goal, reached }) => reached([{ ...result, details: { ...result.details, ...changes } }]) >= goal)
    .map(({ title }) => title);

test('stamps follow from what was played', () => {
  expect(stampsFor({})).toEqual(['Wide Load', 'Buffer Stop']);
  expect(stampsFor({ answers: 25 })).toEqual(['Long Haul', 'Wide Load', 'Buffer Stop', 'Giant Killer']);
  expect(stampsFor({ answers: 5, letters: 3 })).toEqual(['Wide Load', 'Triple Coupling']);
});

test.each([{ chance: 89 }, { rivals: ['computer', 'auto'] }, { won: false }])('%j kills no giant', (changes) => {
  expect(stampsFor({ answers: 10, ...changes })).not.toContain('Giant Killer');
});

test.each([{ auto: true }, { list: 'file' }])('%j earns no stamp', (changes) => {
  expect(stampsFor({ answers: 25, ...changes })).toEqual([]);
});

test("the tally counts a person's answers alone", () => {
  expect(chainSheet.tally([result, { ...result, details: { ...result.details, auto: true } }])).toBe('1 word coupled');
});
