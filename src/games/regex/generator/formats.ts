import { twoDigits } from '../../../common/numbers.ts';
import { type Random, seededRandom } from '../../../common/random.ts';
import { levelOf } from './levels.ts';

const STRINGS_A_FORMAT = 800;
const REALISTIC_SHARE = 1 / 3;

const FOLDERS = 'src lib bin doc app log web tmp'.split(' ');
const FILES = 'main map cab plan test fare app log web'.split(' ');
const NAMES = 'ada bob eve kim lee max ann joe sam ivy'.split(' ');
const HOSTS = 'rail mail post inn zoo lab'.split(' ');
const UNITS = 'db api web disk auth mail'.split(' ');
const EVENTS = 'up down slow full retry lost'.split(' ');

// Fields often repeat an earlier one, so that there is something for a backreference to find.
const MAKERS = {
  time({ int, chance, pick }: Random): string {
    const hour = int(0, 23);
    const minute = twoDigits(pick([int(0, 59), int(0, 59), 5 * int(0, 11), 15 * int(0, 3), 11 * int(0, 5), hour]));
    const seconds = chance(0.4) ? `:${chance(0.3) ? minute : twoDigits(int(0, 59))}` : '';
    const half = hour >= 1 && hour <= 12 ? pick(['am', 'pm', 'am', 'pm', '']) : '';
    return `${chance(0.5) ? twoDigits(hour) : hour}:${minute}${seconds}${half}`;
  },
  date({ int, chance, pick }: Random): string {
    const month = int(1, 12);
    const mark = pick(['-', '-', '/']);
    return [int(1985, 2030), twoDigits(month), twoDigits(chance(0.25) ? month : int(1, 28))].join(mark);
  },
  price({ int, chance, pick }: Random): string {
    const whole = pick([`${int(1, 9)}`, `${int(10, 99)}`, `${int(100, 999)}`, `${int(1, 19)},${int(100, 999)}`]);
    const cents = pick(['', '.99', '.50', '.00', `.${twoDigits(int(0, 99))}`, `.${whole.slice(-2).padStart(2, '0')}`]);
    return (chance(0.3) ? '-' : '') + (chance(0.5) ? `$${whole}${cents}` : whole + cents + pick(['EUR', 'GBP', 'USD']));
  },
  path({ int, chance, pick }: Random): string {
    const folders = Array.from({ length: int(1, 2) }, () => pick(FOLDERS));
    const file = (chance(0.3) ? pick(folders) : pick(FILES)) + (chance(0.3) ? int(1, 9) : '');
    return `${pick(['/', '/', './', '~/', ''])}${folders.join('/')}/${file}.${pick('js ts md txt png jpg css'.split(' '))}`;
  },
  version({ int, chance, pick }: Random): string {
    const parts = Array.from({ length: pick([2, 3, 3, 3]) }, () => pick([0, int(1, 4), int(1, 9), int(10, 24)]));
    return (chance(0.5) ? 'v' : '') + parts.join('.') + pick(['', '', `-rc${int(1, 4)}`, '-beta', '-dev']);
  },
  email({ int, chance, pick }: Random): string {
    const name = pick(NAMES);
    const rest = pick(['', '', `.${pick(NAMES)}`, `${int(1, 99)}`, `+${pick(FILES)}`]);
    return `${name}${rest}@${chance(0.3) ? name : pick(HOSTS)}.${pick('com org net io co.uk'.split(' '))}`;
  },
  ip({ int, chance, pick }: Random): string {
    const third = pick([0, 1, int(2, 99), int(100, 254)]);
    const network = pick(['10.0', `10.${int(1, 99)}`, '192.168', `172.${int(16, 31)}`]);
    return `${network}.${third}.${chance(0.3) ? third : int(1, 254)}${pick(['', '', ':80', ':443', ':22', '/24'])}`;
  },
  log({ chance, pick }: Random): string {
    const event = pick(EVENTS);
    const code = pick([200, 201, 302, 304, 400, 403, 404, 500, 502, 503]);
    const level = pick(['INFO', 'WARN', 'ERROR', 'DEBUG']);
    return `${level} ${pick(UNITS)}: ${event}${chance(0.35) ? ` ${chance(0.7) ? event : pick(EVENTS)}` : ''} ${code}`;
  },
};

/** A kind of string that people meet at work. */
export type Format = keyof typeof MAKERS;

export const FORMATS = Object.keys(MAKERS) as Format[];

const made = new Map<Format, string[]>();

/** Strings of this format, to pick samples from. They are the same for every player. */
export function stringsOf(format: Format): readonly string[] {
  if (!made.has(format)) {
    const random = seededRandom(format);
    made.set(format, [...new Set(Array.from({ length: STRINGS_A_FORMAT }, () => MAKERS[format](random)))]);
  }
  return made.get(format) ?? [];
}

/** Decides whether a puzzle is to be of such strings, or of words. */
export function drawsRealistic(difficulty: number, random: Random): boolean {
  return levelOf(difficulty).realistic !== undefined && random.chance(REALISTIC_SHARE);
}

/** For each format, its fields from left to right, and what a rule may ask of each: the source, then the clue. */
export const FORMAT_PIECES: Record<Format, Record<string, string>[]> = {
  time: [
    {
      '^\\d:': 'a one-digit hour',
      '^\\d\\d:': 'a two-digit hour',
      '^0': 'a leading zero',
      '^1[0-2]:': 'an hour from 10 to 12',
      '^0?[6-9]:': 'an hour from 6 to 9',
      '^(\\d\\d):\\1': 'minutes that match the hour',
    },
    {
      ':00': 'a round 00',
      ':\\d[05]': 'a multiple of five',
      ':[0-2]': 'a part under 30',
      ':(15|45)': 'a quarter past or to',
      ':(\\d)\\1': 'a doubled digit',
      ':(\\d\\d):\\1': 'seconds that match the minutes',
      ':\\d\\d:': 'seconds after the minutes',
    },
    { am$: 'the morning', pm$: 'the afternoon', '\\d$': 'a digit at the end', '[ap]m$': 'am or pm' },
  ],
  date: [
    {
      '^19': 'the century',
      '^202': 'the decade',
      '^20[01]': 'a year from 2000 to 2019',
      '^...[05]': 'a year that ends in 0 or 5',
      '^.(\\d)\\1': 'a doubled digit in the year',
    },
    {
      '-0\\d-': 'an early month in dashes',
      '/1\\d/': 'a late month in slashes',
      '/\\d\\d/': 'a month in slashes',
      '-0[1-6]-': 'a month up to June, in dashes',
      '\\D0[6-8]\\D': 'June to August',
      '-(\\d\\d)-\\1': 'a day that matches the month, in dashes',
      '(\\D\\d\\d)\\1': 'a day that matches the month',
    },
    {
      '0\\d$': 'a day under 10',
      '2\\d$': 'a day in the twenties',
      '[05]$': 'a day that ends in 0 or 5',
      '(\\d)\\1$': 'a doubled digit in the day',
    },
  ],
  price: [
    {
      '^-': 'a minus sign',
      '^\\$': 'a dollar sign first',
      '^\\d': 'a digit first',
      '^-\\$': 'dollars owed',
      '^[1-4]': 'a first digit up to 4',
    },
    {
      ',\\d{3}': 'thousands',
      '\\d{3}': 'three digits running',
      '(\\d)\\1': 'a doubled digit',
      '(\\d\\d)\\.\\1': 'the same digits either side of the point',
    },
    {
      '\\.99': 'the 99',
      '\\.\\d\\d': 'two decimals',
      '\\.[05]0': 'a whole or a half',
      '\\.(50|99)': 'a 50 or a 99',
      '\\.(\\d)\\1': 'twin decimals',
    },
    { EUR$: 'euros', '(EUR|GBP)$': 'euros or pounds', '[A-Z]$': 'a currency code', '\\d$': 'a digit at the end' },
  ],
  path: [
    {
      '^/': 'a start at the root',
      '^~/': 'a start at home',
      '^\\./': 'a leading dot',
      '^[a-z]': 'a letter first',
      '^[.~]': 'a dot or a tilde first',
    },
    {
      'src/': 'the src folder',
      '(bin|lib)/': 'bin or lib',
      '\\w/\\w+/': 'a folder in a folder',
      '(...)/\\1': 'a name repeated after a slash',
    },
    { '\\d\\.': 'a numbered file', '[a-z]\\.': 'a name that ends in a letter' },
    {
      '\\.[jt]s$': 'js or ts',
      '\\.md$': 'the extension',
      '\\.\\w{3}$': 'a three-letter extension',
      '\\.\\w\\w$': 'a two-letter extension',
      '(png|jpg)$': 'a picture',
    },
  ],
  version: [
    {
      '^v': 'the v',
      '^\\d': 'a digit first',
      '^v?0\\.': 'a major version of 0',
      '^v?\\d\\d': 'a two-digit major version',
      '^v[1-4]\\.': 'v1 to v4',
    },
    {
      '\\.0\\.': 'a middle 0',
      '\\.\\d+\\.': 'three numbers',
      '\\.\\d\\d': 'two digits after a dot',
      '\\.[1-4]\\.': 'a middle number from 1 to 4',
      '(\\d)\\.\\1': 'the same digit either side of a dot',
      '(\\.\\d)\\1': 'the same number twice running',
    },
    {
      '-rc\\d': 'a release candidate',
      '-beta': 'a beta',
      '-(rc|dev)': 'rc or dev',
      '\\.\\d+$': 'no tag at the end',
      '[a-z]$': 'a word at the end',
    },
  ],
  email: [
    {
      '^\\w+\\.': 'a dot in the name',
      '\\d@': 'a number in the name',
      '\\+': 'a plus tag',
      '^[a-z]+@': 'a name of letters alone',
      '^.(.)\\1': 'a doubled letter in the name',
      '^(...).*@\\1': 'a host that repeats the name',
    },
    {
      '@.ail': 'rail or mail',
      '@(post|lab)': 'post or lab',
      '@\\w{4}\\.': 'a four-letter host',
      '@.(.)\\1': 'a doubled letter in the host',
    },
    {
      '\\.com$': 'the ending',
      '\\.org$': 'the ending',
      '(org|net)$': 'org or net',
      '\\.\\w\\w$': 'a two-letter ending',
      '\\.\\w{3}$': 'a three-letter ending',
    },
  ],
  ip: [
    {
      '^10\\.': 'the first number',
      '^192': 'the first number',
      '^\\d{3}': 'three digits first',
      '^172\\.2': 'a network from 172.20 to 172.29',
      '^1[79]2': '172 or 192',
    },
    {
      '\\.0\\.': 'a 0 in the middle',
      '\\.[01]\\.': 'a 0 or 1 in the middle',
      '(\\.\\d+)\\1\\b': 'the same number twice running',
      '(\\d)\\1': 'a doubled digit',
    },
    {
      ':80$': 'the port',
      ':\\d+$': 'a port',
      ':(22|80)': 'port 22 or 80',
      '/24': 'the mask',
      '\\.\\d+$': 'no port or mask',
    },
  ],
  log: [
    {
      '^WARN': 'the level',
      '^ERROR': 'the level',
      '^[EW]': 'an error or a warning',
      '^(INFO|WARN)': 'INFO or WARN',
      '^.{4} ': 'a four-letter level',
    },
    { 'db:': 'the unit', '(db|api):': 'db or api', ' \\w{4}:': 'a four-letter unit' },
    { ' (down|lost)': 'down or lost', ' slow': 'the event', '( \\w+)\\1': 'a word said twice' },
    {
      '5\\d\\d$': 'a code in the 500s',
      '4\\d\\d$': 'a code in the 400s',
      '[45]..$': 'a code from 400 up',
      '00$': 'a round code',
      '(\\d).\\1$': 'a code that reads the same backwards',
    },
  ],
};
