import { expect, test } from 'vitest';
import { scratchFile } from '../../support/files.ts';
import { run } from '../../support/play.ts';

const lesson = {
  title: 'Ends',
  description: 'd',
  type: 'search',
  match: ['depot'],
  skip: [`${'a'.repeat(40)}!`],
  hint: 'h',
};

test.each([
  ['t$', 0, ''],
  ['a', 2, 'lesson 1 ("Ends"): its par does not solve it'],
  ['t$|(a+)+$', 2, 'its par is too slow'],
])('check runs the par %s', async (par, status, cause) => {
  const result = await run(['check', scratchFile('pack.json', [{ ...lesson, par }]), '--game', 'regex']);
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});
