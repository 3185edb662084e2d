import { type Random, seededRandom } from '../../src/common/random.ts';
import { legalWords } from '../../src/games/chain/answers.ts';
import { computerTurn } from '../../src/games/chain/computer.ts';
import { entriesStarting, FAMILIARITY } from '../../src/games/chain/lexicon.ts';
import { loadLexicon } from '../../src/games/chain/lists.ts';
import { startChain } from '../../src/games/chain/rules.ts';
import { DEFAULT_PREFERENCES } from '../../src/games/chain/setup.ts';
import { library } from '../../src/storage/library.ts';
import { listen } from '../../src/voice/listener.ts';
import { speak } from '../../src/voice/speaker.ts';
import { fakeMicrophone, type Sound, voiceProgramsMissing } from '../support/fake-microphone.ts';
import { atLeast, atMost, type Figure, percentile, round } from './figure.ts';

const POSITIONS = { names: 52, words: 12, countries: 12, cities: 12, animals: 12 };
const VOICES = ['rms', 'slt', 'awb'] as const;
const DEADLINE_MS = 1000;

interface Turn {
  list: string;
  /** Every word that the rules would accept. */
  legal: string[];
  /** Those that a player can be expected to know. */
  known: string[];
  decoys: string[];
}

interface Trial {
  list: string;
  kind: 'answer' | 'obscure' | 'wrong' | 'noise' | 'mumble';
  offered: boolean;
  first: boolean;
  legalFirst: boolean;
  ms: number;
}

/** A position up to ten moves into a game under the default rules. */
function turnIn(list: string, random: Random): Turn {
  const lexicon = loadLexicon(list, 'en', library);
  const seats = ['Ada', 'Ben'].map((name) => ({ name, kind: 'auto' as const }));
  let state = startChain(DEFAULT_PREFERENCES, seats, lexicon, random);
  for (let moves = random.int(0, 10); moves > 0; moves--) state = computerTurn(state, lexicon);
  const known = legalWords(state, lexicon);
  if (state.outcome || known.length === 0) return turnIn(list, random);
  const others = [...entriesStarting(lexicon, '')].filter(({ key }) => !key.startsWith(state.link));
  return {
    list,
    known,
    legal: legalWords(state, lexicon, FAMILIARITY.accepted),
    decoys: others.map(({ word }) => word),
  };
}

async function attempt(turn: Turn, kind: Trial['kind'], sound: Sound, folder: string): Promise<Trial> {
  Object.assign(process.env, fakeMicrophone(sound, folder));
  const { list, legal, decoys } = turn;
  const { signal } = new AbortController();
  // The clip arrives in an instant, so a timed one is held back for a second: less than any real recording lasts.
  const held = kind === 'answer' ? speak({ text: 'wait', lang: 'en', command: 'sleep 1' }, signal) : undefined;
  const listening = listen({ lang: 'en', legal, decoys, command: '' }, signal);
  await held;
  const start = performance.now();
  const reply = await listening;
  const ms = performance.now() - start;
  if (reply.unavailable) throw new Error(reply.problem);
  const place = typeof sound === 'object' && 'say' in sound ? reply.guesses.indexOf(sound.say) : -1;
  return {
    list,
    kind,
    ms,
    offered: place >= 0,
    first: place === 0,
    legalFirst: legal.includes(reply.guesses[0] ?? ''),
  };
}

function soundsFor({ known, legal, decoys }: Turn, index: number, random: Random): [Trial['kind'], Sound][] {
  const voice = random.pick(VOICES);
  const sounds: [Trial['kind'], Sound][] = [['answer', { say: random.pick(known), voice }]];
  const obscure = legal.slice(known.length);
  if (index % 4 === 0 && obscure.length > 0) sounds.push(['obscure', { say: random.pick(obscure), voice }]);
  if (index % 2 === 0) sounds.push(['wrong', { say: random.pick(decoys), voice }]);
  if (index % 4 === 1) sounds.push(['mumble', { mumble: random.pick(decoys) }]);
  if (index % 4 === 3) {
    const noise = random.pick(['white', 'pink', 'brown'] as const);
    sounds.push(['noise', { noise, seconds: random.int(3, 12) / 10 }]);
  }
  return sounds;
}

function figuresOf(trials: readonly Trial[]): Figure[] {
  const only = (...kinds: Trial['kind'][]): Trial[] => trials.filter(({ kind }) => kinds.includes(kind));
  const share = (some: Trial[], test: (trial: Trial) => boolean): number =>
    (100 * some.filter(test).length) / some.length;
  const count = (some: Trial[], mark: 'offered' | 'first' | 'legalFirst'): string =>
    `${some.filter((trial) => trial[mark]).length} of ${some.length}`;
  const spread = (values: readonly number[]): string =>
    `${[0.5, 0.95, 1].map((point) => round(percentile(values, point))).join(' / ')} ms`;
  const answers = only('answer');
  const inTime = share(answers, ({ offered, ms }) => offered && ms <= DEADLINE_MS);
  const fooled = (...kinds: Trial['kind'][]): number => share(only(...kinds), ({ legalFirst }) => legalFirst);
  return [
    atLeast(`right word among the five within a second, ${answers.length} synthesised answers`, inTime, 90, '%'),
    ...Object.keys(POSITIONS).map((name) => {
      const some = answers.filter(({ list }) => list === name);
      return { what: `  ${name}`, measured: `${count(some, 'offered')} offered, ${count(some, 'first')} first` };
    }),
    { what: 'obscure answers among the five', measured: count(only('obscure'), 'offered') },
    atMost(`legal best guess for ${only('wrong').length} words with the wrong link`, fooled('wrong'), 20, '%'),
    atMost(`legal best guess for ${only('noise', 'mumble').length} noises`, fooled('noise', 'mumble'), 20, '%'),
    { what: '  bursts of hiss', measured: count(only('noise'), 'legalFirst') },
    { what: '  muffled backward speech', measured: count(only('mumble'), 'legalFirst') },
    { what: 'from the end of recording, median / p95 / worst', measured: spread(answers.map(({ ms }) => ms)) },
  ];
}

export default async function (folder: string): Promise<Figure[]> {
  const missing = voiceProgramsMissing();
  if (missing.length > 0) return [{ what: 'skipped', measured: `needs ${missing.join(', ')}` }];
  const random = seededRandom('voice');
  const environment = { ...process.env };
  const trials: Trial[] = [];
  try {
    const lists = Object.entries(POSITIONS).flatMap(([list, count]) => Array<string>(count).fill(list));
    for (const [index, list] of lists.entries()) {
      const turn = turnIn(list, random);
      for (const [kind, sound] of soundsFor(turn, index, random)) {
        trials.push(await attempt(turn, kind, sound, folder));
      }
    }
  } finally {
    for (const name of Object.keys(process.env)) if (!(name in environment)) delete process.env[name];
    Object.assign(process.env, environment);
  }
  return figuresOf(trials);
}
