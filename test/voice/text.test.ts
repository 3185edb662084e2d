import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTranscript } from '../../src/voice/listener.ts';
import { fillCommand, sayable, splitCommand } from '../../src/voice/program.ts';
import { systemSpeaker } from '../../src/voice/speaker.ts';
import { toArpabet } from '../../src/voice/vocabulary.ts';

const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string());

test('quoted arguments survive splitting', () => {
  const argument = anyText.map((text) => text.replaceAll('"', ''));
  fc.assert(
    fc.property(fc.array(argument), (parts) => {
      expect(splitCommand(parts.map((part) => `"${part}"`).join('  '))).toEqual(parts);
    }),
  );
  expect(splitCommand(String.raw`C:\tools\ear.exe -m='a b'`)).toEqual([String.raw`C:\tools\ear.exe`, '-m=a b']);
});

test('a value fills its own argument and never names the program', () => {
  fc.assert(
    fc.property(anyText, (word) => {
      const filled = fillCommand('{word} -t {word} {other}', { word, lang: 'en' });
      expect(filled).toEqual({ program: '{word}', args: ['-t', word, '{other}'] });
    }),
  );
});

test('what is spoken or guessed is never an option, markup or a control code', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      for (const result of [sayable(text, 60), ...readTranscript(text)]) {
        expect(result).not.toMatch(/^-|[\p{C}[\]<>$`"]/u);
      }
    }),
  );
  expect(sayable("Côte d'Ivoire, Guinea-Bissau", 60)).toBe("Côte d'Ivoire Guinea-Bissau");
});

test.for([
  ['n_ˈuː j_ˈɔːɹ_k', 'N UW Y AO R K'],
  ['tʃ_ˈɑːɹ_l_i', 'CH AA R L IY'],
  ['b_ˈʌ_ʔ_n̩', 'B AH T AH N'],
  ['m_ɚ_ɹ_ˈiː_ə', 'M ER IY AH'],
  ['(fr)ʒ_ˈa_k(en)', 'ZH AA K'],
])('%s is %s', ([ipa, phones]) => expect(toArpabet(ipa)).toBe(phones));

test('macOS and Windows use their own voices, in the language of the list', () => {
  expect(systemSpeaker('darwin', 'tr')).toEqual({ program: 'say', args: ['-v', 'Yelda'] });
  expect(systemSpeaker('win32', 'tr').args.at(-1)).toMatch(/System\.Speech.*tr-TR.*OpenStandardInput/);
});
