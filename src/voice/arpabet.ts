// espeak-ng's American IPA, in the phones of the acoustic model.
// biome-ignore format: a table
const PHONES: Record<string, string> = {
  aɪ: 'AY', aʊ: 'AW', eɪ: 'EY', oʊ: 'OW', ɔɪ: 'OY', tʃ: 'CH', dʒ: 'JH', n̩: 'AH N',
  a: 'AA', ɑ: 'AA', æ: 'AE', ɐ: 'AH', ə: 'AH', ʌ: 'AH', ɔ: 'AO', o: 'AO', e: 'EY', ɛ: 'EH', ɚ: 'ER', ɜ: 'ER',
  i: 'IY', ɪ: 'IH', ᵻ: 'IH', u: 'UW', ʊ: 'UH',
  b: 'B', d: 'D', ð: 'DH', f: 'F', ɡ: 'G', h: 'HH', j: 'Y', k: 'K', x: 'K', l: 'L', ɬ: 'L', m: 'M', n: 'N',
  ŋ: 'NG', p: 'P', r: 'R', ɹ: 'R', s: 'S', ʃ: 'SH', t: 'T', ɾ: 'T', ʔ: 'T', θ: 'TH', v: 'V', w: 'W', z: 'Z', ʒ: 'ZH',
};

// The pairs stand first in the table, so they are tried first.
const SOUND = new RegExp(Object.keys(PHONES).join('|'), 'gu');

export function toArpabet(ipa: string): string {
  // "(fr)" marks a change of language.
  const sounds = ipa.replace(/\(.*?\)/g, '').match(SOUND) ?? [];
  return sounds
    .map((sound) => PHONES[sound])
    .join(' ')
    .replace(/\b(E?R) R\b/g, '$1');
}
