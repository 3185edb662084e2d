import { expect, test } from 'vitest';
import { scratchFile } from '../../support/files.ts';
import { play, run } from '../../support/play.ts';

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
  ['a', 2, 'lesson 1 ("Ends"): its par does not solve it: "depot" should match, but does not'],
  ['t$|(a+)+$', 2, 'its par is too slow'],
])('check runs the par %s', async (par, status, cause) => {
  const result = await run(['check', scratchFile('pack.json', [{ ...lesson, par }]), '--game', 'regex']);
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});

const check = (lessons, ...flags) => run(['check', scratchFile('pack.json', lessons), '--game', 'regex', ...flags]);
const text = { title: 'Cats', description: 'd', type: 'select', text: 'one cat', par: 'cat', hint: 'h' };

test.each([
  { type: 'search', match: ['a\tb'], skip: ['a b'], par: '\\t' },
  { type: 'select', text: 'a\tb c', spans: [[1, 2]], par: '\\t' },
  { type: 'extract', pairs: [['a b\tc', ['a b']]], par: '(.+)\\t' },
  { type: 'replace', pairs: [['a\tb c', 'a\nb c']], par: '\\t', replacement: '\\n' },
  { type: 'replace', pairs: [['a\tb', 'a\\nb']], par: '\\t', replacement: '\\\\n', tool: 'sed' },
])('a tab stays a tab in a $type lesson, and shows as an arrow', async (fields) => {
  const pack = [{ title: 'Tabs', description: 'd', hint: 'h', ...fields }];
  expect(await check(pack)).toMatchObject({ status: 0, stderr: '' });
  const game = await play(['regex', '--pack', scratchFile('pack.json', pack)]);
  await game.sees(/[ab]→[bc]/);
  await game.type(fields.replacement ? `${fields.par}\t${fields.replacement}` : fields.par);
  await game.sees('Solved!');
});

test('check names every fault, with the sample and what par finds there, and unknown fields', async () => {
  const { status, stdout, stderr } = await check([
    { ...lesson, par: 't$', hint: undefined, match: 'depot', hiden: {} },
    { ...text, spans: [[3, 6]] },
    { ...lesson, par: 't$', hidden: { skip: ['post'] } },
    { ...text, title: 'Dogs', par: 'dog' },
  ]);
  expect(status).toBe(2);
  for (const fault of [
    'lesson 1 ("Ends"): "hint" is missing',
    'lesson 1 ("Ends"): "match" must be a list',
    'lesson 2 ("Cats"): its par does not solve it: it takes "cat" at [4, 7] where " ca" at [3, 6] is wanted',
    'lesson 3 ("Ends"): its par does not solve it: "post" matches too',
    'lesson 4 ("Dogs"): its par finds nothing',
    'the field "hiden" is not known',
  ]) {
    expect(stdout + stderr).toContain(fault);
  }
});

test('spans that are left out are what par finds', async () => {
  expect((await check([text], '--json')).stdout.replace(/\s/g, '')).toContain('"spans":[[4,7]]');
});
