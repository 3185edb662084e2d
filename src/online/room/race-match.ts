import * as v from 'valibot';
import { plainText } from '../../core/text.ts';
import { dealRaceText, modeOf } from '../../games/race/deal.ts';
import { disqualification, liveWpm, outcomeOf } from '../../games/race/figures.ts';
import { parsePassages } from '../../games/race/passages.ts';
import { progressSchema } from '../../games/race/progress.ts';
import type { RaceText } from '../../games/race/race-text.ts';
import { BACKSPACE, COUNTDOWN_MS, DELETE_WORD, isComplete, newRun, press, type Run } from '../../games/race/rules.ts';
import type { MatchOutcome, Standing, Status } from '../protocol/server-messages.ts';
import type { SetupOf } from '../protocol/setup.ts';
import { changed, type Dealing, type Entrant, type MatchRules, NOT_THIS_GAME, rankedByScore } from './match.ts';

interface Racer extends Entrant {
  run: Run;
  keys: string;
  keyCount: number;
  /** How far they have ever come, and when: typing without getting further is idling. */
  furthest: { done: number; ms: number };
  status: Status;
  ending?: Pick<Standing, 'outcome' | 'note'>;
}

interface Race {
  course: RaceText;
  racers: readonly Racer[];
}

/** How long a racer may make no headway: once anyone is done, and before that. */
const IDLE_MS = { waitedFor: 15_000, otherwise: 60_000 };
/** The whole race allows a minute and a second for each character, which is 12 words per minute. */
const limitMs = ({ target }: Run): number => 60_000 + target.length * 1000;
const keyLimit = ({ target }: Run): number => 500 + target.length * 2;

const isKey = (key: string): boolean => [BACKSPACE, DELETE_WORD, '\n'].includes(key) || plainText(key) === key;

function dealt(
  setup: SetupOf<'race'>,
  { round, dealt, random, library }: Dealing,
): { course: RaceText; dealt?: string[] } {
  const own = setup.passages?.[(round - 1) % setup.passages.length];
  if (own !== undefined) {
    // It is read as a file would be, since a client may have sent anything.
    const [text = ''] = parsePassages(own, own.trim().includes('\n') ? 'The text.c' : 'The text');
    return { course: { mode: 'own text', text } };
  }
  const { raceText, progress } = dealRaceText(setup, v.parse(progressSchema, { dealt }), random, library);
  return { course: raceText, dealt: progress?.dealt };
}

function finished(racer: Racer, ms: number): Racer {
  const { mode, score, details } = outcomeOf(racer.run, ms);
  const note = disqualification(details);
  const outcome: MatchOutcome = { game: 'race', mode: `online ${mode}`, score, details };
  return { ...racer, status: 'finished', ending: note ? { note } : { outcome } };
}

function typing(racer: Racer, keys: readonly string[], ms: number): Racer {
  const run = keys.reduce((typed, key) => press(typed, key, ms), racer.run);
  const furthest = run.done > racer.furthest.done ? { done: run.done, ms } : racer.furthest;
  // Field by field, as this runs for every key on the server and a spread is several times slower.
  const { id, name, status, keyCount } = racer;
  const next = { id, name, status, run, furthest, keys: racer.keys + keys.join(''), keyCount: keyCount + keys.length };
  return isComplete(run) ? finished(next, ms) : next;
}

function withdrawn(race: Race, id: number, note: string): Race {
  const racing = race.racers.some((racer) => racer.id === id && racer.status === 'playing');
  return racing ? { ...race, racers: changed(race.racers, id, { status: 'out', ending: { note } }) } : race;
}

export const raceMatch: MatchRules<Race, SetupOf<'race'>> = {
  countdownMs: COUNTDOWN_MS,
  describe: (setup) => (setup.passages ? "the host's own text" : modeOf(setup)),
  isBuiltIn: ({ passages }) => !passages,
  deal(setup, dealing) {
    const deal = dealt(setup, dealing);
    const start = {
      run: newRun(deal.course),
      keys: '',
      keyCount: 0,
      furthest: { done: 0, ms: 0 },
      status: 'playing',
    } as const;
    return {
      state: { course: deal.course, racers: dealing.entrants.map((entrant) => ({ ...entrant, ...start })) },
      dealt: deal.dealt,
    };
  },
  move(race, id, input, ms) {
    if (input.type === 'give-up') return { state: withdrawn(race, id, 'gave up') };
    if (input.type !== 'keys') return { state: race, refusal: NOT_THIS_GAME };
    const racer = race.racers.find((entrant) => entrant.id === id);
    if (racer?.status !== 'playing') return { state: race };
    const keys = [...input.keys].slice(racer.keyCount - input.from);
    if (input.from > racer.keyCount || !keys.every(isKey)) {
      return {
        state: race,
        refusal: { reason: 'bad-move', message: 'Some keys went astray on the way to the server.' },
      };
    }
    if (racer.keyCount + keys.length > keyLimit(racer.run)) return { state: withdrawn(race, id, 'too many keys') };
    const next = typing(racer, keys, ms);
    const racers = race.racers.with(race.racers.indexOf(racer), next);
    return { state: { course: race.course, racers }, refresh: next.status !== 'playing' };
  },
  leave: (race, id) => withdrawn(race, id, 'did not finish'),
  advance(race, ms) {
    const limit = (race.course.seconds ?? Number.POSITIVE_INFINITY) * 1000;
    if (ms < limit) return race;
    return {
      ...race,
      racers: race.racers.map((racer) => (racer.status === 'playing' ? finished(racer, limit) : racer)),
    };
  },
  results({ course, racers }, ms, presence) {
    const racing = racers.filter(({ status }) => status === 'playing');
    const patience = racing.length < racers.length ? IDLE_MS.waitedFor : IDLE_MS.otherwise;
    const isWorthWaiting = ({ id, furthest, run }: Racer): boolean => {
      // Someone who keeps nobody waiting may fumble for as long as they like.
      const activeAt = presence.size > 1 ? furthest.ms : (run.keystrokes.at(-1)?.at ?? 0);
      // A timed race ends by its clock, so nobody in it holds anything up.
      return (
        Boolean(course.seconds) || (ms - Math.max(activeAt, presence.get(id) ?? 0) < patience && ms < limitMs(run))
      );
    };
    if (racing.some(isWorthWaiting)) return undefined;
    const unfinished = ({ done, target }: Run): string =>
      `did not finish (${Math.floor((100 * done) / target.length)}%)`;
    const standings = racers.map(({ id, name, ending, run }) => ({
      id,
      name,
      ...(ending ?? { note: unfinished(run) }),
    }));
    return { standings: rankedByScore(standings), remark: '' };
  },
  earlyOutcome: ({ racers }, id) => racers.find((racer) => racer.id === id)?.ending?.outcome,
  lanes: ({ racers }, ms) =>
    racers.map(({ id, name, status, run, ending }) => {
      const wpm = Math.round(status === 'playing' ? liveWpm(run, ms) : (ending?.outcome?.score ?? 0));
      return { id, name, status, done: run.done, total: run.target.length, wpm };
    }),
  view: ({ course, racers }, id) => ({
    game: 'race',
    course,
    keys: racers.find((racer) => racer.id === id)?.keys ?? '',
  }),
};
