// Turns version 1 of a player's files into version 2, so that the rest of the code knows only today's shapes.
// It works on plain JSON and imports no game, because it must keep meaning the same while the games change.
// Two releases wrote version 1, and the first stored fewer fields. A part that makes no sense is passed on as it is,
// for its reader to refuse, so one damaged game never costs the rest of the file.
import * as v from 'valibot';
import { isRecord } from '../content/json.ts';
import { STUDY_LIMITS, studySchema } from '../core/study.ts';
import riddleGrades from './riddle-grades.json' with { type: 'json' };

type Json = Record<string, unknown>;
type Change = (old: Json) => Json;

/** What changes in the data of one game. */
interface GameMigration {
  /** Its part of the profile. */
  progress?: Change;
  /** The options that a suspended game was started with. */
  options?: Change;
  /** A suspended game, which may also be a stop of the Daily Express. */
  snapshot?: Change;
  /** One result or stop of the Daily Express: `{ mode, score, details }`. */
  outcome?: Change;
}

/** A copy with one field changed, if that field is an object. */
function changeField(parent: Json, field: string, change: Change | undefined): Json {
  const value = parent[field];
  return change && isRecord(value) ? { ...parent, [field]: change(value) } : parent;
}

/** A copy with each object in a list changed, if that field is a list. */
function changeList(parent: Json, field: string, change: Change): Json {
  const list = parent[field];
  if (!Array.isArray(list)) return parent;
  return { ...parent, [field]: list.map((item) => (isRecord(item) ? change(item) : item)) };
}

/** A copy with one field under a new name, if it is there. */
function renameField(parent: Json, oldName: string, newName: string): Json {
  const { [oldName]: value, ...rest } = parent;
  return value === undefined ? parent : { ...rest, [newName]: value };
}

/** Version 1 stored no grades. The file lists the ids of its built-in riddles that are not of grade 2. */
function gradeOf(id: unknown): number {
  const isListed = (ids: string): boolean => ids.includes(` ${id} `);
  return isListed(riddleGrades.one) ? 1 : isListed(riddleGrades.three) ? 3 : 2;
}

/** A game of Riddles with its points, by the rule of the release that brought them. */
function withPoints(details: Json, { mode, score }: Json): Json {
  if (details.quiz) return { ...details, points: score };
  let [total, inARow] = [0, 0];
  const scored = changeList(details, 'riddles', (riddle) => {
    const { id, solved, tries, retries, tips } = riddle;
    const forAttempt = [60, 30, 10][Number(tries) + Number(retries) - 1] ?? 0;
    const forMode = mode === 'hard' ? 50 : mode === 'recommended' ? 20 : 0;
    const points = solved
      ? 100 * gradeOf(id) + forAttempt + 20 * (2 - Number(tips)) + forMode + Math.min(50, 10 * inARow)
      : 0;
    [total, inARow] = [total + points, solved ? inARow + 1 : 0];
    return { ...riddle, points };
  });
  return { ...scored, points: total };
}

function riddles(): GameMigration {
  // The first release did not record tips, but gave one of a riddle's two with each retry.
  const withTips: Change = (riddle) => ({ ...riddle, tips: riddle.tips ?? Math.min(2, Number(riddle.retries)) });
  return {
    outcome: (outcome) =>
      changeField(outcome, 'details', (details) => withPoints(changeList(details, 'riddles', withTips), outcome)),
  };
}

function regex(): GameMigration {
  const details: Change = ({ hinted, ...rest }) => ({ ...rest, hints: rest.hints ?? Number(hinted === true) });
  const origin: Change = (old) => (old.kind === 'lesson' ? { parSeen: false, ...old } : old);
  const challenge: Change = ({ hint, moreHints = [], ...rest }) => ({
    ...rest,
    hints: hint ? [hint, moreHints].flat() : [],
  });
  const attempt: Change = (old) => ({ replacement: '', flags: '', ...old });
  const solving: Change = ({ hinted, moreHints = 0, ...rest }) => ({
    replacement: { before: '', after: '' },
    focus: 'editor',
    flags: '',
    revealed: [],
    ...changeList(changeField(rest, 'challenge', challenge), 'attempts', attempt),
    hintsTaken: Number(hinted === true) + Number(moreHints),
  });
  return {
    snapshot: (snapshot) => changeField(changeField(snapshot, 'origin', origin), 'solving', solving),
    outcome: (outcome) => changeField(outcome, 'details', details),
  };
}

function chain(): GameMigration {
  const saved: Change = (old) => changeField(old, 'state', (state) => ({ hints: [], ...state }));
  const companions: Change = (old) => renameField(old, 'guests', 'companions');
  return {
    progress: companions,
    options: companions,
    snapshot: (snapshot) => companions(changeField(changeField(snapshot, 'saved', saved), 'setup', companions)),
  };
}

function race(): GameMigration {
  // A chapter of the shell course was passed by recalling seven commands in ten.
  const isPass = (best: unknown): boolean => isRecord(best) && Number(best.recalled) >= Number(best.asked) * 0.7;
  return {
    progress(old) {
      const { shellBests, shellPlaces } = old;
      const passed = Object.entries(isRecord(shellBests) ? shellBests : {}).filter(([, best]) => isPass(best));
      const left = Array.isArray(shellPlaces) ? shellPlaces.at(-1)?.chapter : undefined;
      const shellChapter = left ?? Math.max(0, ...passed.map(([chapter]) => Number(chapter))) + 1;
      return { ...renameField(old, 'standings', 'layouts'), ...(shellChapter > 1 && { shellChapter }) };
    },
  };
}

function daily(): GameMigration {
  const firstRoute = ['riddles', 'regex', 'chain', 'race'];
  const leg: Change = (old) => changeField(old, 'outcome', migrationOf(old.game).outcome);
  return {
    snapshot(old) {
      const { route = firstRoute, legs } = old;
      const gameInPlay = Array.isArray(route) && Array.isArray(legs) ? route[legs.length] : undefined;
      return changeField(changeList({ ...old, route }, 'legs', leg), 'stop', migrationOf(gameInPlay).snapshot);
    },
    outcome: (outcome) => changeField(outcome, 'details', (details) => changeList(details, 'legs', leg)),
  };
}

/** The first release's form for hosting a room kept every game's values side by side. They are now kept by game. */
function online(): GameMigration {
  return {
    progress(form) {
      if (typeof form.race !== 'string') return form;
      const { race, file, difficulty, type, list, letters, from, restricted, timer, options, ...rest } = form;
      const [count, unit] = race.split(' ');
      const firstOptions = {
        race: {
          ...(unit === 'seconds' && { time: Number(count) }),
          ...(unit === 'words' && { words: Number(count) }),
          ...(race === 'my own text' && { text: file }),
        },
        regex: { difficulty, ...(type !== 'any' && { type }) },
        chain: { list, letters, from, restricted, timer },
      };
      return { ...rest, options: { ...firstOptions, ...(isRecord(options) && options) } };
    },
  };
}

/** By the name that the profile and the results store it under. */
const MIGRATIONS = new Map<unknown, GameMigration>([
  ['riddles', riddles()],
  ['regex', regex()],
  ['chain', chain()],
  ['race', race()],
  ['daily', daily()],
  ['online', online()],
]);

function migrationOf(game: unknown): GameMigration {
  return MIGRATIONS.get(game) ?? {};
}

/** Changes each entry of an object that is keyed by game. */
function forEachGame(changeFor: (migration: GameMigration) => Change | undefined): Change {
  return (byGame) =>
    Object.keys(byGame).reduce((changed, game) => changeField(changed, game, changeFor(migrationOf(game))), byGame);
}

const FIRST_SETTINGS = {
  theme: 'colour',
  ascii: false,
  animation: true,
  mouse: true,
  caretKey: '',
  speakCommand: '',
  recogniseCommand: '',
};

export function profileToVersion2(old: Json): Json {
  let profile = renameField(old, 'boardedAt', 'selectionNumber');
  profile = changeField(profile, 'settings', (settings) => ({ ...FIRST_SETTINGS, ...settings }));
  profile = changeField(
    profile,
    'progress',
    forEachGame(({ progress }) => progress),
  );
  // Until the next move, any text will do as `lastMove`, so long as every terminal reads the same.
  const suspended = ({ options, snapshot }: GameMigration): Change => {
    return (game) => changeField(changeField({ lastMove: game.id, ...game }, 'options', options), 'snapshot', snapshot);
  };
  return changeField(profile, 'suspended', forEachGame(suspended));
}

export function resultsToVersion2(old: Json): Json {
  const migrated = changeList(old, 'results', (result) => migrationOf(result.game).outcome?.(result) ?? result);
  return withParSeen(migrated);
}

/** An export holds a profile and results, in the same shapes as the two files. */
export function exportToVersion2(old: Json): Json {
  return changeField(resultsToVersion2(old), 'profile', profileToVersion2);
}

function regexLessonOf({ game, details }: Json): unknown {
  return game === 'regex' && isRecord(details) ? details.lesson : undefined;
}

/** The first release did not record whether a regex lesson's par had been seen, but every ending showed it. */
function withParSeen(file: Json): Json {
  const firstEndings = new Map<unknown, Json>();
  for (const result of Array.isArray(file.results) ? file.results.filter(isRecord) : []) {
    const first = firstEndings.get(regexLessonOf(result));
    // Imported results come last in the file, whenever they were played.
    if (!first || `${result.finishedAt}` < `${first.finishedAt}`) firstEndings.set(regexLessonOf(result), result);
  }
  return changeList(file, 'results', (result) => {
    const lesson = regexLessonOf(result);
    if (lesson === undefined) return result;
    return changeField(result, 'details', (details) => ({ parSeen: firstEndings.get(lesson) !== result, ...details }));
  });
}

/**
 * A profile from before attempts were counted, in version 2 too, has them only in its suspended regex lesson.
 * No time was stored with them, but a game's id begins with that of its start.
 */
export function withStudy(profile: Json): Json {
  const game = isRecord(profile.suspended) ? profile.suspended.regex : undefined;
  if (profile.study !== undefined || !isRecord(game) || !isRecord(game.snapshot)) return profile;
  const { origin, solving } = game.snapshot;
  if (!isRecord(origin) || origin.kind !== 'lesson' || !isRecord(solving) || !Array.isArray(solving.attempts))
    return profile;
  const effort = { attempts: solving.attempts.length, hints: solving.hintsTaken };
  const at = new Date(Number.parseInt(`${game.id}`.slice(0, 8), 36)).toJSON();
  const { id: item, packLabel, number, title, count: size } = origin;
  const record = {
    course: 'regex',
    item,
    ...(isRecord(packLabel) && { pack: { ...packLabel, number, title, size } }),
    efforts: { [`${game.id}`]: effort },
    pending: effort,
    firstAt: at,
    lastAt: at,
    lastAttempt: solving.attempts.at(-1)?.pattern?.slice?.(0, STUDY_LIMITS.text),
  };
  return (effort.attempts || effort.hints) && v.is(studySchema, [record]) ? { ...profile, study: [record] } : profile;
}
