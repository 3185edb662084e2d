import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { speak } from '../../src/voice/speaker.ts';
import { voiceProgramsMissing } from '../support/fake-microphone.ts';
import { testUnless } from '../support/programs.ts';
import { expectToEnd, LINGER, never, pidIn, useWorkshop } from './workshop.ts';

const voiceTest = testUnless(voiceProgramsMissing());
const shop = useWorkshop();
const say = (text, command = '', signal = never, lang: 'en' | 'tr' = 'en') => speak({ text, lang, command }, signal);
const NOTE = `fs.writeFileSync(folder + '/said', JSON.stringify({ args, input: fs.readFileSync(0, 'utf8') }));`;
const said = () => JSON.parse(readFileSync(shop.path('said'), 'utf8'));

voiceTest('espeak-ng speaks English and Turkish, and a missing loudspeaker is reported', async () => {
  expect((await say('Ahmet')).problem).toContain('No loudspeaker');
  shop.hear('silence');
  expect(await say('New York')).toEqual({});
  expect(await say('Işıl', '', never, 'tr')).toEqual({});
});

test.runIf(process.platform === 'linux')('a missing espeak-ng is named', async () => {
  shop.installOnly();
  expect((await say('Ada')).problem).toContain('install espeak-ng');
});

test.runIf(process.platform === 'linux')('the word reaches espeak-ng as plain input, never as markup', async () => {
  shop.script('espeak-ng', NOTE);
  shop.installOnly();
  await say('--help [[h@]] <b>\u0001Çağla', '', never, 'tr');
  expect(said()).toEqual({ args: ['-b', '1', '-v', 'tr'], input: 'help h b Çağla\n' });
});

test('a command gets the word in one argument and on its input, with no shell', async () => {
  const command = `${shop.script('my speaker', NOTE)} --lang={lang} {word} '$HOME; *'`;
  expect(await say(`-o "O'Hara" $(date) {lang}`, command)).toEqual({});
  expect(said()).toEqual({ args: ['--lang=en', "o O'Hara date lang", '$HOME; *'], input: "o O'Hara date lang\n" });
});

test('a command that is missing, badly quoted or failing is explained in one line', async () => {
  expect((await say('Ada', 'no-such-speaker {word}')).problem).toContain('"no-such-speaker"');
  expect((await say('Ada', 'say "{word}')).problem).toContain('unclosed quote');
  const failing = shop.script('grumpy', `console.error('one\\n\\x1b[31mno voice\\x07'); process.exit(3);`);
  expect(await say('Ada', failing)).toEqual({ problem: 'grumpy failed: no voice' });
});

test('words are spoken one after another, and an aborted one is dropped from the queue', async () => {
  const log = `const log = (mark) => fs.appendFileSync(folder + '/log', mark + args[0] + ' ');`;
  const command = `${shop.script('slow', `${log} log('+'); setTimeout(() => log('-'), 100);`)} {word}`;
  const second = new AbortController();
  const all = Promise.all([say('Ada', command), say('Ben', command, second.signal), say('Cy', command)]);
  second.abort();
  expect(await all).toEqual([{}, {}, {}]);
  expect(readFileSync(shop.path('log'), 'utf8')).toBe('+Ada -Ada +Cy -Cy ');
});

test("abort stops the speaker and the speaker's own children", async () => {
  shop.script('inner', LINGER);
  const stop = new AbortController();
  const reply = say('Ada', shop.script('outer', `require('child_process').spawn(folder + '/inner');`), stop.signal);
  const pid = await pidIn(shop.path('pid'));
  stop.abort();
  expect(await reply).toEqual({});
  await expectToEnd(pid);
});

test('nothing runs for a word with nothing to say', async () => {
  expect(await say('--', shop.script('speaker', NOTE))).toEqual({});
  expect(existsSync(shop.path('said'))).toBe(false);
});
