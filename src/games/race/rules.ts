import { sum } from '../../common/numbers.ts';
import { isCode, keysToType, type RaceText } from './race-text.ts';

export const COUNTDOWN_MS = 5000;
export const BACKSPACE = '\b';
export const DELETE_WORD = '\x17';

export interface Keystroke {
  /** Milliseconds since the clock started. */
  at: number;
  /** One character, `BACKSPACE` or `DELETE_WORD`. */
  key: string;
  /** How much of the text was done before it. */
  position: number;
  /** For a character: `stray` is a wrong one that follows a mistake not yet mended. */
  mark?: 'right' | 'missed' | 'stray';
  /** The character that stood in the place of a wrong one. */
  due?: string;
}

/** A word that was left wrong under the `skip` rule. The numbers are indexes into the target. */
export interface LostWord {
  start: number;
  firstMistake: number;
  end: number;
  /** What was typed from the first mistake on. */
  wrong: readonly string[];
}

export interface Run {
  raceText: RaceText;
  target: readonly string[];
  /** How many characters from the start are behind the player: typed exactly, or in lost words. */
  done: number;
  /** What has been typed from the first unmended mistake on. */
  wrong: readonly string[];
  lost: readonly LostWord[];
  /** Typed, but not yet judged: see composing.ts. */
  composing: string;
  keystrokes: readonly Keystroke[];
}

export function newRun(raceText: RaceText): Run {
  return { raceText, target: keysToType(raceText.text), done: 0, wrong: [], lost: [], composing: '', keystrokes: [] };
}

export const isGap = (key: string | undefined): boolean => key === ' ' || key === '\n';

export function wordStart(target: readonly string[], index: number): number {
  let start = index;
  while (start > 0 && !isGap(target[start - 1])) start--;
  return start;
}

export function wordEnd(target: readonly string[], index: number): number {
  let end = index;
  while (end < target.length && !isGap(target[end])) end++;
  return end;
}

export function isComplete({ done, target }: Run): boolean {
  return done === target.length;
}

/** Under the `stop` rule, the last key was wrong. */
export function isStopped({ raceText, keystrokes }: Run): boolean {
  return raceText.errors === 'stop' && keystrokes.at(-1)?.mark === 'missed';
}

/** How long the race lasted, or nothing while it goes on. */
export function finishTime(run: Run, elapsedMs: number): number | undefined {
  if (isComplete(run)) return run.keystrokes.at(-1)?.at;
  const limit = (run.raceText.seconds ?? Number.POSITIVE_INFINITY) * 1000;
  return elapsedMs >= limit ? limit : undefined;
}

/** What a key changes, and how it is logged. */
type Change = Partial<Pick<Run, 'done' | 'wrong' | 'lost'> & Pick<Keystroke, 'mark' | 'due'>>;

export function press(run: Run, key: string, at: number): Run {
  if (finishTime(run, at) !== undefined) return run;
  // In prose Enter may stand for a space, as where the player's file broke its lines, and is never a mistake.
  if (key === '\n' && !isCode(run.raceText)) return dueKey(run) === ' ' ? press(run, ' ', at) : run;
  const change = key === BACKSPACE || key === DELETE_WORD ? deletion(run, key) : insertion(run, key);
  if (!change) return run;
  const { done = run.done, wrong = run.wrong, lost = run.lost, mark, due } = change;
  const keystrokes = run.keystrokes.concat([{ at, key, position: run.done, mark, due }]);
  // Field by field, as this runs for every key on a server and a spread is several times slower.
  return { raceText: run.raceText, target: run.target, done, wrong, lost, composing: run.composing, keystrokes };
}

/** Nothing is due while a mistake stands. */
function dueKey({ target, done, wrong }: Run): string | undefined {
  return wrong.length === 0 ? target[done] : undefined;
}

function insertion(run: Run, key: string): Change | undefined {
  const { raceText, target, done, wrong } = run;
  if (key === dueKey(run)) return { done: done + 1, mark: 'right' };
  const index = done + wrong.length;
  const mistake: Change = { mark: wrong.length === 0 ? 'missed' : 'stray', due: target[index] };
  if (raceText.errors === 'stop') return mistake;
  if (raceText.errors !== 'skip') return { ...mistake, wrong: [...wrong, key] };

  const [start, end] = [wordStart(target, done), wordEnd(target, done)];
  if (!isGap(key)) {
    const isInPlace = index < end && key === target[index];
    return { ...(isInPlace ? { mark: 'right' } : mistake), wrong: [...wrong, key] };
  }
  // A second space must not lose the next word.
  if (index === start) return undefined;
  const lost = [...run.lost, { start, firstMistake: done, end, wrong }];
  return { ...mistake, lost, wrong: [], done: Math.min(end + 1, target.length) };
}

function deletion(run: Run, key: string): Change | undefined {
  const { raceText, target, done, wrong, lost } = run;
  // Nothing wrong was entered, and a Backspace from habit must not delete what was right.
  if (raceText.errors === 'stop') return undefined;
  if (raceText.errors === 'skip' && wrong.length === 0 && isGap(target[done - 1])) {
    const word = lost.at(-1);
    if (word?.end !== done - 1) return undefined;
    const reopened = key === BACKSPACE ? { done: word.firstMistake, wrong: word.wrong } : { done: word.start };
    return { ...reopened, lost: lost.slice(0, -1) };
  }
  const count = key === BACKSPACE ? 1 : lastWordLength(run);
  const fromWrong = Math.min(count, wrong.length);
  return { wrong: wrong.slice(0, wrong.length - fromWrong), done: Math.max(0, done - (count - fromWrong)) };
}

function lastWordLength({ target, done, wrong }: Run): number {
  const typed = [...target.slice(0, done), ...wrong];
  const lastInWord = typed.findLastIndex((key) => !isGap(key));
  return typed.length - wordStart(typed, Math.max(0, lastInWord));
}

/** Characters of correctly typed words, with their spaces. The word being typed counts while it has no mistake. */
export function correctCharacters({ target, done, wrong, lost }: Run): number {
  const passed = wrong.length === 0 ? done : wordStart(target, done);
  return passed - sum(lost.map(({ start, end }) => Math.min(end + 1, target.length) - start));
}

/** Characters that were typed, right or wrong, and not deleted. */
export function standingCharacters({ done, wrong, lost }: Run): number {
  return done + wrong.length + sum(lost.map((word) => word.wrong.length - (word.end - word.firstMistake)));
}
