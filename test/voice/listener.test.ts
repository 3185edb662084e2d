import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeEach, describe, expect, vi } from 'vitest';
import { listen } from '../../src/voice/listener.ts';
import { checkVoice, diagnoseVoice } from '../../src/voice/services.ts';
import { speak } from '../../src/voice/speaker.ts';
import { voiceProgramsMissing } from '../support/fake-microphone.ts';
import { testUnless } from '../support/programs.ts';
import { expectToEnd, LINGER, never, pidIn, useWorkshop } from './workshop.ts';

const test = testUnless(voiceProgramsMissing());
const shop = useWorkshop();

const turn = { lang: 'en' as const, legal: ['Nancy', 'Natalie', 'Nigel'], decoys: ['Margaret'], command: '' };
const ask = (changes = {}, signal = never) => listen({ ...turn, ...changes }, signal);
const unavailable = (text) => ({ guesses: [], problem: expect.stringContaining(text), unavailable: true });

describe('with sox and pocketsphinx', () => {
  test.for([
    ['Natalie', turn.legal],
    ['New York', ['Nairobi', 'New York', 'New Delhi']],
    ['São Paulo', ['Seoul', 'São Paulo', 'San Diego']],
    // CMUdict lacks this one.
    ['Narwhal', ['Newt', 'Nightingale', 'Narwhal']],
  ] as const)('%s is heard, and no recording is kept', async ([word, legal]) => {
    shop.hear({ say: word });
    const { guesses, problem } = await ask({ legal });
    expect([guesses[0], problem]).toEqual([word, undefined]);
    expect(shop.leftovers()).toEqual([]);
  });

  test('words that sound alike are all offered, the most familiar first', async () => {
    shop.hear({ say: 'Catherine' });
    const legal = ['Catherine', 'Colin', 'Cathryn', 'Catharine'];
    const { guesses } = await ask({ legal });
    expect(guesses).toEqual(expect.arrayContaining(['Catherine', 'Cathryn', 'Catharine']));
    expect(guesses.length).toBeLessThanOrEqual(5);
  });

  test.for(['Margaret', 'yesterday'])('the wrong word %s is heard as itself', async (word) => {
    shop.hear({ say: word });
    expect((await ask()).guesses[0]).toBe(word);
  });

  test('noise is not a legal answer', async () => {
    shop.hear({ noise: 'pink' });
    expect(turn.legal).not.toContain((await ask({ decoys: [] })).guesses[0]);
  });

  test('silence times out, and may be tried again', async () => {
    shop.hear('silence');
    expect(await ask()).toEqual({ guesses: [], problem: expect.stringContaining('Heard nothing') });
  });

  test('odd entries and a huge list do no harm', async () => {
    shop.hear({ say: 'Natalie' });
    const odd = ['</s>', '\\end\\', '-v', '[[n]]', 'a\nb', 'Москва', '', 'x'.repeat(9999), '__proto__', 'w0(2)'];
    const legal = [...odd, 'Natalie', ...Array.from({ length: 50_000 }, (_, index) => `nine ${index % 100}`)];
    expect((await ask({ legal })).guesses[0]).toBe('Natalie');
  });

  test('dictionary words are heard without espeak-ng', async () => {
    shop.hear({ say: 'Nancy' });
    shop.installOnly('rec', 'pocketsphinx_batch');
    expect((await ask({ legal: ['Nzingha', 'Nancy'] })).guesses[0]).toBe('Nancy');
  });

  test('Turkish asks for a command', async () => {
    expect(await ask({ lang: 'tr' })).toEqual(unavailable('Turkish needs a command'));
  });
});

describe('what is missing', () => {
  const check = (changes = {}) => checkVoice({ lang: 'en', speakCommand: '', recogniseCommand: '', ...changes });

  test('nothing', async () => {
    shop.hear('silence');
    const parts = (await check()).map(({ part, ok }) => `${part} ${ok}`);
    expect(parts).toEqual(['speaking true', 'recording true', 'recognising true']);
  });

  test('the sound card', async () => {
    expect(await ask()).toEqual(unavailable('No microphone'));
    expect((await check()).map(({ ok }) => ok)).toEqual([false, false, true]);
  });

  test('sox', async () => {
    shop.installOnly('pocketsphinx_batch');
    expect(await ask()).toEqual(unavailable('install sox'));
  });

  test('every program', async () => {
    shop.installOnly();
    expect(await ask()).toEqual(unavailable('install pocketsphinx'));
    expect(await check()).toMatchObject(
      ['espeak-ng', 'sox', 'pocketsphinx'].map((name) => ({ ok: false, detail: expect.stringContaining(name) })),
    );
  });

  test('the model', async () => {
    vi.stubEnv('RIDDLE_EXPRESS_SPEECH_MODEL', shop.path('nowhere'));
    expect(await ask()).toEqual(unavailable('pocketsphinx-en-us'));
  });

  test('the temporary folder', async () => {
    shop.hear({ say: 'Nancy' });
    vi.stubEnv('TMPDIR', shop.path('nowhere'));
    expect(await ask()).toEqual(unavailable('Cannot listen'));
  });

  test("the player's commands", async () => {
    const checks = await check({ lang: 'tr', speakCommand: 'absent {word}', recogniseCommand: shop.script('ear', '') });
    expect(checks[0]).toMatchObject({ ok: false, detail: expect.stringContaining('"absent"') });
    expect(checks[2]).toMatchObject({ ok: true, detail: 'ear' });
    expect(await ask({ command: 'absent' })).toEqual(unavailable('"absent"'));
  });
});

describe('running the recogniser for doctor', () => {
  const diagnose = async (recogniseCommand = '') =>
    (await diagnoseVoice({ lang: 'en', speakCommand: '', recogniseCommand })).at(-1);

  test('the installed one works', async () => {
    expect(await diagnose()).toMatchObject({ ok: true, detail: expect.stringContaining('pocketsphinx') });
    expect(shop.leftovers()).toEqual([]);
  });

  test('a model that is there but damaged is named by the first error', async () => {
    mkdirSync(shop.path('model/en-us'), { recursive: true });
    writeFileSync(shop.path('model/en-us/mdef'), '');
    writeFileSync(shop.path('model/cmudict-en-us.dict'), 'train T R EY N\n');
    vi.stubEnv('RIDDLE_EXPRESS_SPEECH_MODEL', shop.path('model'));
    expect(await diagnose()).toMatchObject({ ok: false, detail: expect.stringMatching(/^pocketsphinx failed: \w/) });
  });

  test("the player's command is run too", async () => {
    const failing = shop.script('ear', `console.error('no model'); process.exit(1)`);
    expect(await diagnose(failing)).toMatchObject({ ok: false, detail: 'ear failed: no model' });
    expect(await diagnose(shop.script('ear', ''))).toMatchObject({ ok: true, detail: 'ear' });
  });

  test.for([
    ['5prealpha', '-remove_noise yes\n-remove_silence yes', 'Given remove_silence'],
    ['5', '-remove_noise no', 'Not given remove_silence'],
  ])('version %s gets only options that it lists', async ([, options, cause]) => {
    const source = `const cause = args.includes('-remove_silence') ? 'Given' : 'Not given';
      console.error('ERROR: "cmd_ln.c", line 351: ' + cause + ' remove_silence\\n' + ${JSON.stringify(options)});
      process.exit(1);`;
    shop.script('pocketsphinx_batch', source);
    shop.installOnly();
    expect((await diagnose()).detail).toBe(`pocketsphinx failed: ${cause}`);
  });
});

describe('with a recognising command', () => {
  beforeEach(() => shop.hear({ say: 'Natalie' }));

  test('it gets a private WAV file, and its answer takes the spelling of the list', async () => {
    const source = `fs.copyFileSync(args[1], folder + '/copy.wav');
      const mode = fs.statSync(require('path').dirname(args[1])).mode & 0o777;
      console.log('[00:00.000 --> 00:01.000]  IŞIL.\\n' + args[0] + ' ' + mode.toString(8));`;
    const reply = await ask({ lang: 'tr', legal: ['İşil', 'Işıl'], command: `${shop.script('ear', source)} {lang}` });
    expect(reply).toEqual({ guesses: ['Işıl', 'tr 700'] });
    expect(execFileSync('soxi', [shop.path('copy.wav')], { encoding: 'utf8' })).toMatch(/Sample Rate\s*: 16000/);
    expect(shop.leftovers()).toEqual([]);
  });

  test('a flood of escape codes comes out as a few plain guesses', async () => {
    const source = `for (let i = 0; i < 20000; i++) console.log('\\x1b[2J\\x1b]0;title\\x07\\u202eword' + i + '!'.repeat(50));`;
    const { guesses } = await ask({ command: shop.script('ear', source) });
    expect(guesses).toEqual(['word0', 'word1', 'word2', 'word3', 'word4']);
  });

  test('a blank answer and a failure may both be tried again', async () => {
    const blank = await ask({ command: shop.script('ear', `console.log('[BLANK_AUDIO]')`) });
    expect(blank).toEqual({ guesses: [], problem: expect.stringContaining('Did not catch') });
    const failed = await ask({ command: shop.script('ear', `console.error('no model'); process.exit(1)`) });
    expect(failed).toEqual({ guesses: [], problem: 'ear failed: no model' });
    expect(shop.leftovers()).toEqual([]);
  });
});

describe('stopping', () => {
  test('abort while recording stops the recorder', async () => {
    shop.script('rec', LINGER);
    shop.installOnly('pocketsphinx_batch');
    const stop = new AbortController();
    const reply = ask({}, stop.signal);
    const pid = await pidIn(shop.path('pid'));
    stop.abort();
    expect(await reply).toEqual({ guesses: [] });
    await expectToEnd(pid);
  });

  test('abort while recognising removes the recording before it returns', async () => {
    shop.hear({ say: 'Natalie' });
    const stop = new AbortController();
    const reply = ask({ command: shop.script('ear', LINGER) }, stop.signal);
    const pid = await pidIn(shop.path('pid'));
    expect(shop.leftovers()).toHaveLength(1);
    stop.abort();
    expect(shop.leftovers()).toEqual([]);
    expect(await reply).toEqual({ guesses: [] });
    await expectToEnd(pid);
  });

  test('the microphone opens only after the game has finished speaking', async () => {
    shop.script('rec', `fs.appendFileSync(folder + '/log', 'recorded ');`);
    const command = shop.script('slow', `setTimeout(() => fs.appendFileSync(folder + '/log', 'spoke '), 300);`);
    shop.installOnly('pocketsphinx_batch');
    await Promise.all([speak({ text: 'Ada', lang: 'en', command }, never), ask()]);
    expect(readFileSync(shop.path('log'), 'utf8')).toBe('spoke recorded ');
  });

  test("a killed game's recording is swept up, and a running game's is left", async () => {
    shop.hear({ say: 'Natalie' });
    const request = JSON.stringify({ ...turn, command: shop.script('ear', LINGER) });
    const voice = JSON.stringify(new URL('../../src/voice/listener.ts', import.meta.url));
    const source = `(await import(${voice})).listen(${request}, new AbortController().signal);`;
    writeFileSync(shop.path('game.mjs'), source);
    const game = spawn(process.execPath, ['--import', 'tsx', shop.path('game.mjs')], { stdio: 'ignore' });
    const ear = await pidIn(shop.path('pid'));
    const bystander = shop.path('temporary files/someone-elses');
    mkdirSync(bystander);
    await ask();
    expect(shop.leftovers()).toHaveLength(1);
    game.kill('SIGKILL');
    await once(game, 'exit');
    process.kill(ear);
    await ask();
    expect(shop.leftovers()).toEqual([]);
    expect(existsSync(bystander)).toBe(true);
  });
});
