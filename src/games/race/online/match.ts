import * as v from 'valibot';
import { hashText, plainText } from '../../../common/text.ts';
import {
  type ComputerLevel,
  type Entrant,
  type EntrantResult,
  type MatchRules,
  type PlayerStatus,
  type Presence,
  rankedByScore,
  updatePlayer,
} from '../../../core/online.ts';
import { line, lines, whole } from '../../../core/schemas.ts';
import { characterNamed } from '../../../ui/computers.ts';
import { ERROR_RULES } from '../choices.ts';
import { accuracyOf, disqualification, liveWpm, outcomeOf, type RaceDetails } from '../figures.ts';
import {
  BACKSPACE,
  COUNTDOWN_MS,
  DELETE_WORD,
  isComplete,
  newRun,
  press,
  type RaceText,
  type Run,
  withoutCorrections,
} from '../rules.ts';

export const KEYS_PER_MESSAGE = 200;

/** `from` counts the keys sent before these, so that sending some twice is harmless. */
const keysMove = { from: whole(0), keys: v.pipe(v.string(), v.maxLength(KEYS_PER_MESSAGE * 2)) };
type RaceMove = { type: 'keys'; from: number; keys: string };

export const viewSchema = v.object({
  course: v.object({
    mode: line(60),
    text: v.pipe(lines(50_000), v.nonEmpty()),
    seconds: v.optional(whole(1, 600)),
    errors: v.optional(v.picklist(ERROR_RULES)),
  }),
  /** All that the server has had from this player. */
  keys: v.pipe(v.string(), v.maxLength(200_000)),
});
export type RaceView = v.InferOutput<typeof viewSchema>;

interface Racer extends Entrant {
  run: Run;
  keys: string;
  keyCount: number;
  /** The most keys that came in one message. */
  largestBatch: number;
  /** How far they have ever come, and when. Typing without getting further counts as being idle. */
  furthest: { done: number; ms: number };
  status: PlayerStatus;
  ending?: Pick<EntrantResult<RaceDetails>, 'outcome' | 'note'>;
}

interface Race {
  text: RaceText;
  racers: readonly Racer[];
  /** Varies the computers' speeds and slips. */
  seed: number;
}

/** How long a racer may be idle. The limit is shorter once another racer has finished and is waiting. */
const IDLE_MS = { waitedFor: 15_000, otherwise: 60_000 };
/** The whole race allows a minute and a second for each character, which is 12 words per minute. */
const limitMs = ({ target }: Run): number => 60_000 + target.length * 1000;
const keyLimit = ({ target }: Run): number => 500 + target.length * 2;
/** A speed over fewer characters is mostly luck, and one that arrives in a few large pieces was not timed. */
const TOP_TEN = { fewestCharacters: 40, largestShareInOneMessage: 1 / 3 };
const COMPUTERS: Record<ComputerLevel, { wpm: number; slipsPer100: number }> = {
  easy: { wpm: 22, slipsPer100: 5 },
  normal: { wpm: 45, slipsPer100: 3 },
  hard: { wpm: 80, slipsPer100: 1 },
};
const COMPUTER_REACTION_MS = 400;
/** An input method's correction may come a message later than the key that it replaces. */
const SPLIT_CORRECTION_MS = 100;

const isKey = (key: string): boolean => [BACKSPACE, DELETE_WORD, '\n'].includes(key) || plainText(key) === key;
const racerOf = ({ racers }: Race, id: number | undefined): Racer | undefined =>
  racers.find((racer) => racer.id === id);

function replace(race: Race, racer: Racer, next: Racer): Race {
  return { ...race, racers: race.racers.with(race.racers.indexOf(racer), next) };
}

function finish(racer: Racer, ms: number): Racer {
  const { mode, score, details } = outcomeOf(racer.run, ms);
  const note = disqualification(details);
  return {
    ...racer,
    status: 'finished',
    ending: note ? { note } : { outcome: { mode: `online ${mode}`, score, details } },
  };
}

function applyKeys(racer: Racer, keys: readonly string[], ms: number): Racer {
  const run = keys.reduce(
    (typed, key) => press(withoutCorrections(typed, key, ms, SPLIT_CORRECTION_MS), key, ms),
    racer.run,
  );
  const furthest = run.done > racer.furthest.done ? { done: run.done, ms } : racer.furthest;
  const next = {
    ...racer,
    run,
    furthest,
    keys: racer.keys + keys.join(''),
    keyCount: racer.keyCount + keys.length,
    largestBatch: Math.max(racer.largestBatch, keys.length),
  };
  return isComplete(run) ? finish(next, ms) : next;
}

function withdraw(race: Race, id: number, note: string): Race {
  if (racerOf(race, id)?.status !== 'playing') return race;
  return { ...race, racers: updatePlayer(race.racers, id, { status: 'out', ending: { note } }) };
}

function playComputer(race: Race, id: number, level: ComputerLevel, ms: number): Race {
  const { wpm, slipsPer100 } = COMPUTERS[level];
  const roll = (purpose: string | number): number => hashText(`${purpose}/${id}/${race.seed}`) % 100;
  const msPerKey = 12_000 / (wpm * (0.9 + roll('speed') / 400));
  const racer = racerOf(race, id) as Racer;
  const { lean = 0 } = characterNamed(racer.name) ?? {};
  const keysInAll = race.text.seconds ? (race.text.seconds * 1000) / msPerKey : racer.run.target.length;
  const dueAt = ({ keyCount }: Racer): number => {
    const lead = lean * keyCount * Math.max(0, 1 - keyCount / keysInAll);
    return COMPUTER_REACTION_MS + (keyCount - lead + roll(-keyCount) / 150) * msPerKey;
  };
  let next = racer;
  while (next.status === 'playing' && dueAt(next) <= Math.min(ms, (race.text.seconds ?? ms) * 1000)) {
    const { wrong, target, done } = next.run;
    const key = wrong.length > 0 ? BACKSPACE : roll(next.keyCount) < slipsPer100 ? '¬' : (target[done] ?? '');
    next = applyKeys(next, [key], dueAt(next));
  }
  return next === racer ? race : replace(race, racer, next);
}

function isWorthWaitingFor(
  { text, racers }: Race,
  { id, computer, furthest, run }: Racer,
  ms: number,
  presence: Presence,
): boolean {
  // A timed race ends by its clock, so nobody in it holds anything up.
  if (text.seconds || computer) return true;
  const isAnyoneDone = racers.some((other) => !other.computer && other.status !== 'playing');
  // For the only person in a race, any key counts as activity, even a wrong one.
  const activeAt = presence.size > 1 ? furthest.ms : (run.keystrokes.at(-1)?.at ?? 0);
  return (
    ms - Math.max(activeAt, presence.get(id) ?? 0) < IDLE_MS[isAnyoneDone ? 'waitedFor' : 'otherwise'] &&
    ms < limitMs(run)
  );
}

function unfinishedNote(run: Run): string {
  const last = run.keystrokes.at(-1);
  const figures = last ? `: ${Math.round(liveWpm(run, last.at))} wpm, ${Math.floor(accuracyOf(run))}% right` : '';
  return `did not finish (${Math.floor((100 * run.done) / run.target.length)}%)${figures}`;
}

export const raceMatch: MatchRules<Race> = {
  countdownMs: COUNTDOWN_MS,
  moves: { keys: keysMove },
  start(text: RaceText, { entrants, random }) {
    const start = {
      run: newRun(text),
      keys: '',
      keyCount: 0,
      largestBatch: 0,
      furthest: { done: 0, ms: 0 },
      status: 'playing',
    } as const;
    return { text, racers: entrants.map((entrant) => ({ ...entrant, ...start })), seed: random.int(0, 2 ** 30) };
  },
  move(race, id, move: RaceMove, ms) {
    const racer = racerOf(race, id);
    if (racer?.status !== 'playing') return { state: race };
    const keys = [...move.keys].slice(racer.keyCount - move.from);
    if (move.from > racer.keyCount || !keys.every(isKey)) {
      return {
        state: race,
        refusal: { reason: 'bad-move', message: 'Some keys went astray on the way to the server.' },
      };
    }
    if (racer.keyCount + keys.length > keyLimit(racer.run)) return { state: withdraw(race, id, 'too many keys') };
    const next = applyKeys(racer, keys, ms);
    return { state: replace(race, racer, next), refresh: next.status !== 'playing' };
  },
  playComputer: (race, id, level, ms) => ({ state: playComputer(race, id, level, ms) }),
  isPlaying: (race, id) => racerOf(race, id)?.status === 'playing',
  giveUp: (race, id, _, hasLeft) => withdraw(race, id, hasLeft ? 'did not finish' : 'gave up'),
  advance(race, ms) {
    const limit = (race.text.seconds ?? Number.POSITIVE_INFINITY) * 1000;
    if (ms < limit) return race;
    return { ...race, racers: race.racers.map((racer) => (racer.status === 'playing' ? finish(racer, limit) : racer)) };
  },
  results(race, ms, presence) {
    if (race.racers.some((racer) => racer.status === 'playing' && isWorthWaitingFor(race, racer, ms, presence)))
      return undefined;
    const standings = race.racers.map(({ id, name, ending, run }) => ({
      id,
      name,
      ...(ending ?? { note: unfinishedNote(run) }),
    }));
    return { standings: rankedByScore(standings), remark: '' };
  },
  earlyOutcome: (race, id) => racerOf(race, id)?.ending?.outcome,
  entersTopTen(race, id) {
    const { run, largestBatch } = racerOf(race, id) as Racer;
    return run.done >= TOP_TEN.fewestCharacters && largestBatch <= run.done * TOP_TEN.largestShareInOneMessage;
  },
  lanes: ({ racers }, ms) =>
    racers.map(({ id, name, status, run, ending }) => {
      const wpm = Math.round(status === 'playing' ? liveWpm(run, ms) : (ending?.outcome?.score ?? 0));
      return { id, name, status, done: run.done, total: run.target.length, wpm };
    }),
  view: (race, id): RaceView => ({ course: race.text, keys: racerOf(race, id)?.keys ?? '' }),
};
