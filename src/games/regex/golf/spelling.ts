import { literalPattern } from '../../../common/text.ts';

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
  return escapeUnprintable(literalPattern(text));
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

const GROUP_TOKEN = /\\[1-9]|\\.|\[(?:\\.|[^\]\\])*\]|\(\??/gs;

function groupsIn(source: string): number {
  return source.includes('(') ? (source.match(GROUP_TOKEN)?.filter((token) => token === '(').length ?? 0) : 0;
}

/** One pattern after another, with the second's backreferences moved past the first's groups. */
export function concatenate(first: string, second: string): string {
  const before = second.includes('\\') ? groupsIn(first) : 0;
  const moved =
    before === 0
      ? second
      : second.replace(GROUP_TOKEN, (token) => (/^\\[1-9]$/.test(token) ? `\\${Number(token[1]) + before}` : token));
  // A digit straight after a backreference would be read as part of its number.
  return /^\d/.test(moved) && /\\[1-9]\d*$/.test(first) ? `${first}[${moved[0]}]${moved.slice(1)}` : first + moved;
}

/** An atom or anchor of a part, with its quantifier. */
const TOKEN = /(?:\\u....|\\x..|\\.|\[(?:\\.|[^\]\\])*\]|.)(?:[*+?]|\{\d+\})?/gsu;
/** Beyond this, factoring would hold up an answer that is already due. */
const MOST_FACTORED = 300;

/** What is saved by writing a shared token once, less the two brackets. */
function saving(token: string, sharers: number): number {
  return token.length * (sharers - 1) - 2;
}

function factor(parts: readonly string[][]): string[] {
  const groups = new Map<string, { end: 0 | -1; shared: string[]; members: string[][] }>();
  for (const part of parts) {
    for (let size = 1; size < part.length && size <= 12; size++) {
      for (const end of [0, -1] as const) {
        const shared = end === 0 ? part.slice(0, size) : part.slice(-size);
        const name = `${end}:${shared.join('')}`;
        const group = groups.get(name) ?? { end, shared, members: [] };
        group.members.push(part);
        groups.set(name, group);
      }
    }
  }
  const ranked = [...groups.values()]
    .map((group) => ({ ...group, saves: saving(group.shared.join(''), group.members.length) }))
    .filter(({ saves }) => saves > 0)
    .sort((a, b) => b.saves - a.saves);
  const loose = new Set(parts);
  const factored: string[] = [];
  for (const { end, shared, members } of ranked) {
    const free = members.filter((part) => loose.has(part));
    const text = shared.join('');
    if (saving(text, free.length) <= 0) continue;
    for (const part of free) loose.delete(part);
    const rests = free.map((part) => (end === 0 ? part.slice(shared.length) : part.slice(0, -shared.length)));
    const group = `(${factor(rests).join('|')})`;
    factored.push(end === 0 ? text + group : group + text);
  }
  return [...factored, ...[...loose].map((part) => part.join(''))];
}

/** A space at either end of a printed pattern cannot be seen, and is lost in copying. */
function withSpacesInside(alternatives: readonly string[]): string[] {
  const rest = [...alternatives];
  const take = (index: number): string[] => (index < 0 ? [] : rest.splice(index, 1));
  const first = take(rest.findIndex((text) => /^\S.*\s$/s.test(text)));
  const last = take(rest.findLastIndex((text) => /^\s.*\S$/s.test(text)));
  if (first.length === 0) first.push(...take(rest.findIndex((text) => /^\S/.test(text))));
  if (last.length === 0) last.push(...take(rest.findLastIndex((text) => /\S$/.test(text))));
  return [...first, ...rest, ...last];
}

export function withVisibleEnds(pattern: string): string {
  return pattern.replace(/\s$/, '[$&]').replace(/^\s/, '\\$&');
}

/** Joins parts with `|`, writing a shared beginning or end once where that is shorter. */
export function joinParts(sources: readonly string[]): string {
  const grouped = sources.filter((source) => source.match(TOKEN)?.some((token) => token.startsWith('(')));
  const plain = sources.filter((source) => !grouped.includes(source));
  const factored = plain.length > MOST_FACTORED ? plain : factor(plain.map((source) => source.match(TOKEN) ?? []));
  return withVisibleEnds(
    withSpacesInside([...grouped, ...factored]).reduce((joined, next) => concatenate(`${joined}|`, next)),
  );
}
