import { InputError } from '../../core/errors.ts';
import { KINDS, type Progress } from './progress.ts';
import type { RaceText } from './race-text.ts';
import type { Switches } from './random-words.ts';

export interface RaceOptions extends Partial<Switches> {
  text?: string;
  time?: number;
  words?: number;
  drill?: boolean;
  passage?: boolean;
  learn?: boolean;
  shell?: boolean;
  /** Deals only built-in passages of at most this many characters. */
  longest?: number;
  /** Races on this exact text, as when trying one again. */
  raceText?: RaceText;
}

const COURSES = ['learn', 'shell'] as const;

/** The kind of race or the course that the options name, as a list of none or one. Throws an InputError for more. */
export function kindsIn(options: RaceOptions): string[] {
  const given = [...KINDS, ...COURSES].filter((kind) => options[kind] !== undefined && options[kind] !== false);
  if (given.length <= 1) return given;
  throw new InputError(`Choose one kind of race: --${given.join(' and --')} do not go together.`);
}

/** The options with exactly one kind of race in them: the one given, or else the saved one. */
export function resolveOptions(options: RaceOptions, progress: Progress): RaceOptions {
  const given = kindsIn(options);
  const { punctuation = progress.punctuation, numbers = progress.numbers } = options;
  const resolved = { ...(given.length === 0 && savedOptions(progress)), ...options, punctuation, numbers };
  if (resolved.text === '') throw new InputError('Type the path of a file to race on.');
  return resolved;
}

export function savedOptions({ kind, time, words, file, punctuation, numbers }: Progress): RaceOptions {
  return { punctuation, numbers, [kind]: { passage: true, drill: true, time, words, text: file }[kind] };
}

export function modeOf({ text, time, words, drill, punctuation, numbers }: RaceOptions): string {
  const switches = `${punctuation ? ' +punct' : ''}${numbers ? ' +num' : ''}`;
  if (time) return `time ${time}${switches}`;
  if (words) return `words ${words}${switches}`;
  return text !== undefined ? 'own text' : drill ? 'drill' : 'passage';
}
