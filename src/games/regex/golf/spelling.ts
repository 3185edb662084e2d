/** Controls, invisible marks and halves of surrogate pairs would not survive being printed. */
const unprintablePattern = (): RegExp => /[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/gu;

function escapeUnprintable(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text.replace(unprintablePattern(), (character) => character.split('').map(escapeUnit).join(''));
}

function escapeUnit(unit: string): string {
  if (unit === '\t') return '\\t';
  const hex = unit.charCodeAt(0).toString(16);
  return hex.length <= 2 ? `\\x${hex.padStart(2, '0')}` : `\\u${hex.padStart(4, '0')}`;
}

/** The pattern that matches exactly this text. */
export function spellText(text: string): string {
  return escapeUnprintable(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
}

function spellMember(code: number): string {
  const character = String.fromCharCode(code);
  return '\\[]^-'.includes(character) ? `\\${character}` : escapeUnprintable(character);
}

/** The inside of a class with every `wanted` code and no `avoided` one, using ranges where shorter. */
export function spellMembers(wanted: readonly number[], avoided: readonly number[]): string {
  const runs: number[][] = [];
  let previous = -1;
  for (const code of wanted.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && !avoided.some((other) => other > previous && other < code)) run.push(code);
    else runs.push([code]);
    previous = code;
  }
  return runs
    .map((run) => run.map(spellMember))
    .map((run) => (run.length > 3 ? `${run[0]}-${run.at(-1)}` : run.join('')))
    .join('');
}
