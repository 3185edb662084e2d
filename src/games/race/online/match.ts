import {
  changed,
  type Entrant,
  type MatchRules,
  rankedByScore,
  type Standing,
  type Status,
} from '../../../core/online/match.ts';
import { plainText } from '../../../core/text.ts';
import type { RaceDetails } from '../details.ts';
import { disqualification, liveWpm, outcomeOf } from '../figures.ts';
import type { RaceText } from '../race-text.ts';
import { BACKSPACE, COUNTDOWN_MS, DELETE_WORD, isComplete, newRun, press, type Run } from '../rules.ts';
import type { RaceMove, RaceView } from './wire.ts';

interface Racer extends Entrant {
  run: Run;
  keys: string;
  keyCount: number;
  /** How far they have ever come, and when: typing without getting further is idling. */
  furthest: { done: number; ms: number };
  status: Status;
  ending?: Pick<Standing<RaceDetails>, 'outcome' | 'note'>;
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

function finished(racer: Racer, ms: number): Racer {
  const { mode, score, details } = outcomeOf(racer.run, ms);
  const note = disqualification(details);
  const outcome = { mode: `online ${mode}`, score, details };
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

export const raceMatch: MatchRules<RaceText, Race, RaceMove, RaceView, RaceDetails> = {
  countdownMs: COUNTDOWN_MS,
  start(course, { entrants }) {
    const start = {
      run: newRun(course),
      keys: '',
      keyCount: 0,
      furthest: { done: 0, ms: 0 },
      status: 'playing',
    } as const;
    return { course, racers: entrants.map((entrant) => ({ ...entrant, ...start })) };
  },
  move(race, id, input, ms) {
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
  giveUp: (race, id, _, hasLeft) => withdrawn(race, id, hasLeft ? 'did not finish' : 'gave up'),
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
    course,
    keys: racers.find((racer) => racer.id === id)?.keys ?? '',
  }),
};
