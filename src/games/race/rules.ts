import { disassemble } from 'es-hangul';
import { sum } from '../../common/numbers.ts';
import { withoutAccents } from '../../common/text.ts';
import type { ErrorRule } from './choices.ts';
import { isAscii } from './plain-forms.ts';

export const LONGEST_PASSAGE = 5000;

/** The text of one race, and the rules for it. Plain data, so that a server can deal it. */
export interface RaceText {
  /** Such as `passage`, `time 30` or `words 25 +punct`. Bests are kept for each mode. */
  mode: string;
  /** Only code has line ends and indentation. */
  text: string;
  /** Ends the race by the clock. */
  seconds?: number;
  /** The keys that a drill practises. */
  focus?: string;
  /** What a mistake does; `fix` if absent. */
  errors?: ErrorRule;
  /** The fingerprint of the player's own file, since each keeps its own best. */
  file?: string;
  /** The chapter that these commands are from. */
  shell?: { chapter: number; title: string };
}

/** What must be typed, key by key: indentation is skipped. */
function keysToType(text: string): string[] {
  return [...text.replace(/^ +/gm, '')];
}

export function isCode({ text }: RaceText): boolean {
  return text.includes('\n');
}

/** The heading of the box that holds the text. */
export function labelOf(raceText: RaceText): string {
  if (raceText.focus) return `Drill on ${raceText.focus}`;
  if (isCode(raceText)) return raceText.shell?.title ?? 'Code';
  return /^(time|word)/.test(raceText.mode) ? 'Words' : 'Passage';
}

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
  /** For a wrong character: the one that should have been typed. */
  due?: string;
}

/** A word that was left wrong under the `skip` rule. The numbers are indexes into the target. */
interface LostWord {
  start: number;
  firstMistake: number;
  end: number;
  /** What was typed from the first mistake on. */
  wrong: readonly string[];
}

export interface Run {
  raceText: RaceText;
  target: readonly string[];
  /** How many characters of the target the player has passed: typed exactly, or in lost words. */
  done: number;
  /** What has been typed from the first unmended mistake on. */
  wrong: readonly string[];
  lost: readonly LostWord[];
  /** Typed, but not yet judged: see `typeKeys`. */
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
  const { mark, due, ...moved } = change;
  return { ...run, ...moved, keystrokes: [...run.keystrokes, { at, key, position: run.done, mark, due }] };
}

/** The next character to type, or nothing until a mistake has been deleted. */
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
export function keptCharacters({ done, wrong, lost }: Run): number {
  return done + wrong.length + sum(lost.map((word) => word.wrong.length - (word.end - word.firstMistake)));
}

/** More characters than an input method holds open at once. */
const LOOK_AHEAD = 12;

/** Nobody types a key, deletes it and types another in this time. */
const CORRECTION_MS = 15;

/** Letters, accents and Hangul's jamo, one by one, however they were joined. */
const partsOf = (text: string): string => disassemble(text.normalize('NFC')).normalize('NFKD');

/** Whether more keys, or an input method's corrections, could turn `typed` into the start of `wanted`. */
function leadsTo(typed: string, wanted: string): boolean {
  const accents = partsOf(typed).match(/\p{M}/gu) ?? [];
  return (
    partsOf(withoutAccents(wanted)).startsWith(partsOf(withoutAccents(typed))) &&
    accents.every((accent) => partsOf(wanted).includes(accent))
  );
}

interface Composed {
  composing: string;
  /** The keys for the rules to judge. */
  ready: string[];
}

/** Splits off the start of `typed` that now spells whole characters of `wanted`. */
function completed(typed: string, wanted: readonly string[]): Composed {
  const ready: string[] = [];
  let composing = '';
  for (const part of typed) {
    composing += part;
    const due = wanted[ready.length] ?? '';
    if (partsOf(composing) !== partsOf(due)) continue;
    ready.push(due);
    composing = '';
  }
  return { composing: composing.normalize('NFC'), ready };
}

function compose({ target, done, wrong, composing }: Run, key: string): Composed {
  const due = target[done] ?? '';
  if (composing === '' && (key === due || wrong.length > 0 || isAscii(due))) return { composing, ready: [key] };
  if (key === BACKSPACE && composing !== '') return { composing: [...composing].slice(0, -1).join(''), ready: [] };
  const [typed, wanted] = [composing + key, target.slice(done, done + LOOK_AHEAD)];
  if (!isGap(key) && leadsTo(typed, wanted.join(''))) return completed(typed, wanted);
  return { composing: '', ready: [...typed.normalize('NFC')] };
}

/**
 * The run just before `key` is pressed. An input method may show a key as it was pressed, and replace it at once with
 * the right character. That is no mistake of the player's.
 */
export function withoutCorrections(run: Run, key: string, at: number, withinMs = CORRECTION_MS): Run {
  if (run.wrong.length > 0 || key !== run.target[run.done] || isAscii(key)) return run;
  const { keystrokes } = run;
  const kept = keystrokes.findLastIndex((stroke) => stroke.mark === 'right' || at - stroke.at > withinMs) + 1;
  return kept === keystrokes.length ? run : { ...run, keystrokes: keystrokes.slice(0, kept) };
}

/**
 * Presses keys as a keyboard sends them. A character that arrives in parts, such as `e` and then an accent, is held
 * until it is whole. `pressed` holds what the rules were given, which is all that a server needs.
 */
export function typeKeys(before: Run, keys: readonly string[], at: number): { run: Run; pressed: string[] } {
  const pressed: string[] = [];
  let run = before;
  for (const key of keys) {
    run = withoutCorrections(run, key, at);
    const { composing, ready } = compose(run, key);
    if (composing !== run.composing) run = { ...run, composing };
    for (const whole of ready) run = press(run, whole, at);
    pressed.push(...ready);
  }
  return { run, pressed };
}
