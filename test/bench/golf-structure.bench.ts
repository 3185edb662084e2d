import { seededRandom } from '../../src/common/random.ts';
import { toJavaScript } from '../../src/games/regex/explain/syntax.ts';
import { dealFromLists } from '../../src/games/regex/generator/list-puzzles.ts';
import { golf } from '../../src/games/regex/golf/solver.ts';
import { library } from '../../src/storage/library.ts';
import { atLeast, atMost, type Figure, round } from './figure.ts';

const LISTS = 200;
/** Steps and not seconds, so that every machine gets the same answers. `golf` gets through far more. */
const STEPS = 5_000_000;
const NAME_LISTS = 10;
const NAME_STEPS = 30_000_000;
/** The total length that the search for parts reached alone, on the same lists in the same steps. */
const NAMES_BY_PARTS_ALONE = 477;

function namesLength(): number {
  const everyName = library.wordList('names').map((name) => name.toLowerCase());
  const names = [...new Set(everyName)].filter((name) => /^[a-z]+$/.test(name));
  return Array.from({ length: NAME_LISTS }, (_, list) => {
    const drawn = seededRandom(`golf 35 ${list}`).shuffle(names);
    return golf(drawn.slice(0, 35), drawn.slice(35, 70), { steps: NAME_STEPS });
  }).join('').length;
}

export default async function (): Promise<Figure[]> {
  const words = library.wordList('familiar');
  const puzzles = Array.from({ length: LISTS }, (_, index) =>
    dealFromLists('search', 5 + (index % 6), words, seededRandom(`structure ${index}`)),
  );
  let wrong = 0;
  const answersWith = (gameEscapes: boolean): { key: string; answer: string }[] =>
    puzzles.map(({ key, match, skip }) => {
      const answer = golf(match, skip, { steps: STEPS }, { gameEscapes });
      const regex = new RegExp(toJavaScript(answer));
      if (!match.every((line) => regex.test(line)) || skip.some((line) => regex.test(line))) wrong++;
      return { key, answer };
    });
  const share = (answers: readonly { key: string; answer: string }[]): number =>
    (100 * answers.filter(({ key, answer }) => answer.length <= key.length).length) / answers.length;
  const plain = answersWith(false);
  const plainKeys = plain.filter(({ key }) => toJavaScript(key) === key);
  return [
    atLeast(`No longer than the unseen key, ${LISTS} lists of levels 5 to 10`, share(answersWith(true)), 90, '%'),
    atLeast(
      `The same in plain JavaScript, on the ${plainKeys.length} keys with no \\v or \\c`,
      share(plainKeys),
      90,
      '%',
    ),
    { what: 'The same in plain JavaScript, against every key', measured: `${round(share(plain))}%` },
    atMost('Wrong answers', wrong, 0, ''),
    atMost(
      `Total length on ${NAME_LISTS} lists of 35 names a side`,
      namesLength(),
      NAMES_BY_PARTS_ALONE,
      ' characters',
    ),
  ];
}
