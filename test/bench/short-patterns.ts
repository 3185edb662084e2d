import { compile } from '../../src/games/regex/generator/variants.ts';
import type { Samples } from '../../src/games/regex/puzzle.ts';
import type { TextSamples, WordSamples } from '../../src/games/regex/types/judging.ts';
import { solves } from '../games/regex/solves.ts';

const PRINTABLE = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
/** Any other character is in no sample and means nothing special in so short a pattern, just like `#`. */
const CHARACTERS = PRINTABLE.filter((character) => /[a-z\\^$.*+?|()[\] BDSW1#]/.test(character));

function everyPattern(): string[] {
  const optional = ['', ...CHARACTERS];
  return [...new Set(CHARACTERS.flatMap((a) => optional.flatMap((b) => optional.map((c) => a + b + c))))];
}

function separates(regex: RegExp, { match, skip }: WordSamples): boolean {
  return match.every((word) => regex.test(word)) && !skip.some((word) => regex.test(word));
}

/** Whether the first match that is not empty is the first span. `regex` is global. */
function startsWell(regex: RegExp, { text, spans: [[start, end] = [0, 0]] }: TextSamples): boolean {
  regex.lastIndex = 0;
  for (let found = regex.exec(text); found && found.index <= start; found = regex.exec(text)) {
    if (found[0] !== '') return found.index === start && regex.lastIndex === end;
    regex.lastIndex++;
  }
  return false;
}

/** The puzzles, drawn from `words`, that some pattern of up to three characters solves. */
export function fallingToShortPatterns(puzzles: readonly Samples[], words: readonly string[]): Set<Samples> {
  const everything = words.join('\n');
  const fallen = new Set<Samples>();
  for (const pattern of everyPattern()) {
    const anywhere = compile(pattern);
    if (!anywhere) continue;
    // One that matches in no word, and cannot match a space, solves nothing.
    if (!/[ .\\]/.test(pattern) && !new RegExp(anywhere, 'm').test(everything)) continue;
    const whole = new RegExp(`^(?:${anywhere.source})$`);
    const everywhere = new RegExp(anywhere, 'g');
    for (const puzzle of puzzles) {
      const hopeful =
        puzzle.type === 'select'
          ? startsWell(everywhere, puzzle)
          : separates(puzzle.type === 'full' ? whole : anywhere, puzzle);
      if (hopeful && solves(pattern, puzzle)) fallen.add(puzzle);
    }
  }
  return fallen;
}
