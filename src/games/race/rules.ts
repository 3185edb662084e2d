import { isCode, keysToType, type RaceText } from './race-text.ts';

export const COUNTDOWN_MS = 5000;
export const BACKSPACE = '\b';
export const DELETE_WORD = '\x17';

export interface Keystroke {
  /** Milliseconds since the clock started. */
  at: number;
  /** One character, `BACKSPACE` or `DELETE_WORD`. */
  key: string;
  /** For a character: `stray` is any that follows a mistake not yet mended. */
  mark?: 'right' | 'missed' | 'stray';
  /** The character that was due, where a key was `missed`. */
  due?: string;
}

export interface Run {
  raceText: RaceText;
  target: readonly string[];
  /** How many characters from the start are typed exactly. */
  done: number;
  /** What has been typed from the first mistake on. */
  wrong: readonly string[];
  keystrokes: readonly Keystroke[];
}

export function newRun(raceText: RaceText): Run {
  return { raceText, target: keysToType(raceText.text), done: 0, wrong: [], keystrokes: [] };
}

export function isComplete({ done, target }: Run): boolean {
  return done === target.length;
}

/** How long the race lasted, or nothing while it goes on. */
export function finishTime(run: Run, elapsedMs: number): number | undefined {
  if (isComplete(run)) return run.keystrokes.at(-1)?.at;
  const limit = (run.raceText.seconds ?? Number.POSITIVE_INFINITY) * 1000;
  return elapsedMs >= limit ? limit : undefined;
}

export function press(run: Run, key: string, at: number): Run {
  if (finishTime(run, at) !== undefined) return run;
  const logged = (keystroke: Omit<Keystroke, 'at'>): Keystroke[] => [...run.keystrokes, { at, ...keystroke }];
  if (key === BACKSPACE || key === DELETE_WORD) {
    const count = key === BACKSPACE ? 1 : lastWordLength(run);
    const fromWrong = Math.min(count, run.wrong.length);
    const wrong = run.wrong.slice(0, run.wrong.length - fromWrong);
    return { ...run, wrong, done: Math.max(0, run.done - (count - fromWrong)), keystrokes: logged({ key }) };
  }
  const due = run.wrong.length === 0 ? run.target[run.done] : undefined;
  // In prose Enter may stand for a space, as where the player's file broke its lines, and is never a mistake.
  if (key === '\n' && !isCode(run.raceText)) return due === ' ' ? press(run, ' ', at) : run;
  if (key === due) return { ...run, done: run.done + 1, keystrokes: logged({ key, mark: 'right' }) };
  const keystrokes = logged(due === undefined ? { key, mark: 'stray' } : { key, mark: 'missed', due });
  return { ...run, wrong: [...run.wrong, key], keystrokes };
}

function lastWordLength({ target, done, wrong }: Run): number {
  const isGap = (key: string): boolean => key === ' ' || key === '\n';
  const typed = [...target.slice(0, done), ...wrong];
  const wordEnd = typed.findLastIndex((key) => !isGap(key));
  return typed.length - 1 - typed.findLastIndex((key, index) => index < wordEnd && isGap(key));
}

/** Characters of correctly typed words, with their spaces. The word being typed counts while it has no mistake. */
export function correctCharacters({ target, done, wrong }: Run): number {
  if (wrong.length === 0) return done;
  return target.findLastIndex((key, index) => index < done && (key === ' ' || key === '\n')) + 1;
}
