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

const twoDigits = (value: number): string => `${value}`.padStart(2, '0');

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

/** Serves as a dictionary does, and is the same for everyone. */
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
