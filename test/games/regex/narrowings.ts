import { visitRegExpAST } from '@eslint-community/regexpp';
import { parse } from '../../../src/games/regex/explain/syntax.ts';

/** A kind of character, and one of that kind. */
const KINDS = { '[A-Z]': 'Q', '[a-z]': 'q', '\\d': '5', _: '_', ' ': ' ', '[^\\w\\s]': '%' };
/** A sample has at most 200 characters, and may have to hold a run twice. */
const MOST_REPEATS = { ofCharacter: 100, ofRunHeldTwice: 95, ofGroup: 20 };

/**
 * The patterns that are narrower than a right one in one place, as those are that are fitted to a few samples.
 * `part` is the source of the class or the repeat that was changed.
 */
export function narrowings(pattern, flags) {
  const found = [];
  const put = (change, node, text) =>
    found.push({ change, part: node.raw, pattern: pattern.slice(0, node.start) + text + pattern.slice(node.end) });
  const narrow = (node) => {
    if (node.parent.type === 'CharacterClass') return;
    const takes = (character) => new RegExp(node.raw, flags).test(character);
    const kinds = Object.keys(KINDS).filter((kind) => takes(KINDS[kind]));
    if (kinds.length > 1) for (const kind of kinds) put('kind', node, `(?:(?!${kind})${node.raw})`);
    const ends = node.raw === '\\d' ? ['0', '9'] : Array.from(node.raw.matchAll(/(\w)-(\w)/g), ([, ...two]) => two);
    for (const end of ends.flat()) put('end', node, `(?:(?!${end})${node.raw})`);
  };
  visitRegExpAST(parse(pattern, flags), {
    onCharacterSetEnter: narrow,
    onCharacterClassEnter: narrow,
    onQuantifierEnter(node) {
      const { min, max, greedy, element } = node;
      const count = (change, least, most) =>
        put(change, node, `${element.raw}{${least},${most === Infinity ? '' : most}}${greedy ? '' : '?'}`);
      const { ofCharacter, ofRunHeldTwice, ofGroup } = MOST_REPEATS;
      const cap = element.type.endsWith('Group') ? ofGroup : pattern.includes('\\1') ? ofRunHeldTwice : ofCharacter;
      if (max === Infinity) count('cap', min, cap);
      else if (min < max) count('count', min, max - 1);
      if (min < max) count('count', min + 1, max);
    },
  });
  return found;
}
