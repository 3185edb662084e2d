// Deals a mystery: a chain of clues, each of which leads from one key to the next through a folder of records.
// The records are as full for every other key, so nothing in them marks the true trail.
import * as v from 'valibot';
import { twoDigits } from '../../common/numbers.ts';
import type { Random } from '../../common/random.ts';
import type { LEVELS } from './choices.ts';
import type { FileSet } from './task.ts';

export type Level = (typeof LEVELS)[number];

/** In a step's command, what the step before it found: the last word of its output. */
export const PREVIOUS = '@';
export const CASE_FILE = 'CASE.txt';

const stepSchema = v.object({ clue: v.string(), hint: v.string(), command: v.string() });
type CaseStep = v.InferOutput<typeof stepSchema>;

export const caseSchema = v.object({
  title: v.string(),
  story: v.string(),
  steps: v.array(stepSchema),
  suspects: v.array(v.string()),
  culprit: v.string(),
  par: v.number(),
});
export type Case = v.InferOutput<typeof caseSchema>;

const SUSPECTS =
  `Abbot Bellamy Bramble Cobb Crumb Dimmock Dunnock Ember Fettle Finch Gannet Gribble Hobday Huckle Inkpen Jessop
  Kettle Larkin Lumley Mallow Muddle Nettle Noakes Oddie Pargeter Pilbeam Quill Rook Rumbold Sallow Sprat Thimble Tuck Upjohn
  Varley Wagstaff Whelk Winkle Yarrow Zeal`.split(/\s+/);
const LOOT = [
  ['station clock', 'Nobody can say when.'],
  ["vicar's prize marrow", 'It took two porters to bring it in.'],
  ['signal box kettle', 'No train has moved since.'],
  ["band's only tuba", 'The neighbours are not helping with enquiries.'],
  ['good biscuits tin', 'Head Office is sending a man.'],
  ["mayor's spare wig", 'He says that there is no such thing.'],
  ['brass whistle', 'The guard has had to shout.'],
  ["goat's season ticket", 'The goat is beside itself.'],
] as const;
const GOODS = 'anvils candles cheeses clogs hats kippers ladders lamps marbles spoons teapots turnips'.split(' ');
const MARKS = ['fragile', 'this way up', 'do not shake', 'keep dry', 'may be ticking', 'not a goat'];
const RECORD_FILES = 30;
const PARCELS = 120;

/** One kind of key. Its letter keeps it apart from every other kind, and its keys are all of one length. */
interface Kind {
  name: string;
  folder: string;
  letter: string;
}
const TAG: Kind = { name: 'tag', folder: 'depot', letter: 'T' };
const KINDS: readonly Kind[] = ['wagon', 'locker', 'key', 'badge', 'cart', 'seat'].map((name) => ({
  name,
  folder: `${name}s`,
  letter: name.charAt(0).toUpperCase(),
}));

/** The records that lead from each key to one of the next kind. */
interface Link {
  /** The lines for one key. `others` are wrong keys of the next kind, all different. */
  lines(random: Random, right: string, others: readonly string[]): [before: string, next: string][];
  clue(from: string, to: string): string;
  hint: string;
  /** Follows a grep for the key. A line is: the key, a time or a weight, and the next key. */
  rest: string;
}

const times = (random: Random, count: number): string[] =>
  random
    .shuffle(Array.from({ length: 17 * 12 }, (_, index) => 360 + index * 5))
    .slice(0, count)
    .sort((one, other) => one - other)
    .map((minutes) => `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`);

const timed = (random: Random, keys: readonly string[]): [string, string][] =>
  times(random, keys.length).map((time, index) => [time, keys[index] ?? '']);

const LINKS = {
  only: {
    lines: (random, right) => timed(random, [right]),
    clue: (from, to) => `That ${from} was signed for just once, along with a ${to}.`,
    hint: 'grep -r searches every file under a folder.',
    rest: '',
  },
  latest: {
    lines: (random, right, others) => timed(random, [...others.slice(0, 13), right]),
    clue: (from, to) => `That ${from} was seen all day. Follow the ${to} with the latest time of day.`,
    hint: 'grep -rh leaves off the file names. Then sort, and look at the end.',
    rest: ' | sort | tail -n 1',
  },
  heaviest: {
    lines(random, right, others) {
      const most = random.int(101, 190);
      return [
        [`${most}kg`, right],
        ...others.slice(0, 13).map((key): [string, string] => [`${random.int(2, most - 1)}kg`, key]),
      ];
    },
    clue: (from, to) => `Loot is heavy. Follow the ${to} of that ${from}'s heaviest load.`,
    hint: 'sort -n -k2 sorts by the number in the second field.',
    rest: ' | sort -n -k2 | tail -n 1',
  },
  commonest: {
    lines: (random, right, others) =>
      timed(
        random,
        random.shuffle([right, right, right, right, ...others.slice(0, 4).flatMap((key) => [key, key, key])]),
      ),
    clue: (from, to) => `Thieves have habits. Follow the ${to} seen most with that ${from}.`,
    hint: "cut -d' ' -f3 keeps the third field. Then sort, uniq -c and sort -n.",
    rest: " | cut -d' ' -f3 | sort | uniq -c | sort -n | tail -n 1",
  },
  lone: {
    lines: (random, right, others) =>
      timed(random, random.shuffle([right, ...others.slice(0, 8).flatMap((key) => [key, key])])),
    clue: (from, to) => `Honest people come back. Follow the ${to} seen only once with that ${from}.`,
    hint: 'Keep the third field, and sort. uniq -u prints what is there only once.',
    rest: " | cut -d' ' -f3 | sort | uniq -u",
  },
} satisfies Record<string, Link>;

function linksFor(random: Random, level: Level): Link[] {
  const { only, latest, heaviest, commonest, lone } = LINKS;
  const [sorted, counted] = [random.pick([latest, heaviest]), random.pick([commonest, lone])];
  if (level === 1) return random.shuffle([only, sorted]);
  return random.shuffle(level === 2 ? [only, sorted, counted] : [latest, heaviest, commonest, lone]);
}

/** The depot, where one parcel can be told from the rest only by what `find` sees. */
function depot(
  random: Random,
  level: Level,
  tags: readonly string[],
): { files: FileSet; setup?: string; step: CaseStep } {
  const test = random.pick(level === 1 ? (['name', 'size'] as const) : (['size', 'rights', 'date'] as const));
  const goods = random.pick(GOODS);
  const numbers = random.shuffle(Array.from({ length: 900 }, (_, index) => 100 + index));
  const paths = numbers.slice(0, PARCELS).map((number, index) => {
    const kind = index === 0 ? goods : random.pick(GOODS.filter((each) => test !== 'name' || each !== goods));
    return `depot/bay-${random.int(1, 6)}/shelf-${random.int(1, 4)}/${kind}-${number}.txt`;
  });
  const isCoded = level === 3;
  const files = Object.fromEntries(
    paths.map((path, index) => {
      const marks = Array.from({ length: index === 0 && test === 'size' ? 300 : random.int(1, 3) }, () =>
        random.pick(MARKS),
      );
      const tag = `tag ${tags[index % tags.length]}\n`;
      return [path, `${marks.join(', ')}\n${isCoded ? `${btoa(tag)}\n` : tag}`];
    }),
  );
  const [clue, tests, setup] = {
    name: [`the only one with ${goods} in its name`, `-name '${goods}*'`],
    size: ['the only file of over 2 kilobytes', '-size +2k'],
    rights: ['the only file whose rights are 600', '-perm 600', `chmod 600 ${paths[0]}`],
    date: [`the only file newer than ${CASE_FILE}`, `-newer ${CASE_FILE}`, `cp ${paths[0]} x; mv x ${paths[0]}`],
  }[test];
  const step = {
    clue: `depot/  The thief's parcel is ${clue}. Its last line has a tag${isCoded ? ', in base64' : ''}.`,
    hint: `find depot -type f ${tests} finds the parcel.`,
    command: `find depot -type f ${tests} | xargs tail -n 1${isCoded ? ' | base64 -d' : ''}`,
  };
  return { files, setup, step };
}

export function dealCase(random: Random, level: Level): Case & { files: FileSet; setup?: string } {
  const keysOf = ({ letter }: Kind): string[] =>
    random.shuffle(Array.from({ length: 900 }, (_, index) => `${letter}${100 + index}`)).slice(0, SUSPECTS.length);
  // The keys at one place in each list make one trail. The first is the thief's.
  let [kind, keys] = [TAG, keysOf(TAG)];
  const { files, setup, step } = depot(random, level, keys);
  const steps = [step];
  const kinds = random.shuffle(KINDS);
  for (const link of linksFor(random, level)) {
    const next = kinds.pop() as Kind;
    const nextKeys = keysOf(next);
    const lines = keys.flatMap((key, index) => {
      const others = random.shuffle(nextKeys.toSpliced(index, 1));
      return link.lines(random, nextKeys[index] ?? '', others).map(([detail, to]) => `${key} ${detail} ${to}\n`);
    });
    for (const [index, line] of random.shuffle(lines).entries()) {
      const day = index % RECORD_FILES;
      const path = `${next.folder}/week-${1 + Math.floor(day / 6)}/day-${1 + (day % 6)}.log`;
      files[path] = (files[path] ?? '') + line;
    }
    const command = `grep -rh ${PREVIOUS} ${next.folder}${link.rest}`;
    steps.push({ clue: `${next.folder}/  ${link.clue(kind.name, next.name)}`, hint: link.hint, command });
    [kind, keys] = [next, nextKeys];
  }
  const suspects = random.shuffle(SUSPECTS);
  for (const [index, name] of suspects.entries()) {
    files[`people/${name}.txt`] =
      `Travels with ${random.pick(GOODS)}.\n${kind.name} ${keys[index]} belongs to ${name}\n`;
  }
  steps.push({
    clue: `people/  Whoever has that ${kind.name} is the thief.`,
    hint: `Search the people for the ${kind.name}.`,
    command: `grep -rh ${PREVIOUS} people`,
  });
  const [loot, remark] = random.pick(LOOT);
  const story = `The ${loot} has been stolen. ${remark}`;
  files[CASE_FILE] =
    `${story}\n${steps.map(({ clue }, index) => `${index + 1}. ${clue}\n`).join('')}Then type: accuse NAME\n`;
  return {
    title: `The ${loot}`,
    story,
    steps,
    suspects: SUSPECTS,
    culprit: suspects[0] ?? '',
    // A look and a command for each step, and the accusation.
    par: steps.length * 2 + 1,
    files: Object.fromEntries(Object.entries(files).sort(([one], [other]) => (one < other ? -1 : 1))),
    setup,
  };
}
