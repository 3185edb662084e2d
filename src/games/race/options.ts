import { InputError } from '../../common/errors.ts';
import { COURSE_FLAGS, type ErrorRule, type LayoutName } from './choices.ts';
import { KINDS, type Progress } from './progress.ts';
import type { RaceText } from './rules.ts';

type Remembered = 'punctuation' | 'numbers' | 'top200' | 'length' | 'language' | 'errors' | 'clock' | 'pace' | 'rivals';

export interface RaceOptions extends Partial<Pick<Progress, Remembered>> {
  text?: string;
  time?: number;
  words?: number;
  drill?: boolean;
  passage?: boolean;
  code?: boolean;
  shell?: boolean;
  chapter?: number;
  learn?: boolean;
  layout?: LayoutName;
  target?: number;
  lesson?: number;
  placement?: boolean;
  /** With `learn`: the run that Review deals, on the weakest of the keys that have been learnt. */
  review?: boolean;
  /** Races on this exact text, as when trying one again. */
  raceText?: RaceText;
}

/** For each kind of race and each course, the flags that ask for it. */
const FLAGS_OF_KIND: Record<string, readonly (keyof RaceOptions)[]> = {
  ...Object.fromEntries(KINDS.map((kind) => [kind, [kind]])),
  passage: ['passage', 'length'],
  code: ['code', 'language'],
  ...COURSE_FLAGS,
};

/** The kind of race or the course that the options name, as a list of none or one. Throws an InputError for more. */
export function kindsIn(options: RaceOptions): string[] {
  const given = Object.entries(FLAGS_OF_KIND).flatMap(([kind, flags]) => {
    const flag = flags.find((name) => options[name] !== undefined && options[name] !== false);
    return flag ? { kind, flag } : [];
  });
  if (given.length <= 1) return given.map(({ kind }) => kind);
  const flags = given.map(({ flag }) => `--${flag}`).join(' and ');
  throw new InputError(`Choose one kind of race: ${flags} do not go together.`);
}

/** The options with exactly one kind of race in them. What is not given comes from the menu's last choices. */
export function resolveOptions(options: RaceOptions, progress: Progress): RaceOptions {
  const [named] = kindsIn(options);
  const saved = savedOptions({ ...progress, kind: KINDS.find((kind) => kind === named) ?? progress.kind });
  const { errors, clock, pace, rivals } = saved;
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const resolved: RaceOptions = {
    ...(named === 'shell' ? { errors, clock, pace, rivals } : saved),
    ...Object.fromEntries(given),
  };
  if (resolved.text === '') throw new InputError('Type the path of a file to race on.');
  return resolved;
}

export function savedOptions(progress: Progress): RaceOptions {
  const { kind, time, words, file, length, language, punctuation, numbers, top200, errors, clock, pace, rivals } =
    progress;
  const ofKind: Record<Progress['kind'], RaceOptions> = {
    passage: { passage: true, length },
    time: { time },
    words: { words },
    drill: { drill: true },
    code: { code: true, language },
    text: { text: file },
  };
  return { ...ofKind[kind], punctuation, numbers, top200, errors, clock, pace, rivals };
}

/** `fix` adds nothing, so that modes stored before there were other rules keep their bests. */
export function modeUnder(mode: string, errors: ErrorRule = 'fix'): string {
  return errors === 'fix' ? mode : `${mode} +${errors}`;
}

export function modeOf(options: RaceOptions): string {
  return modeUnder(textModeOf(options), options.errors);
}

function textModeOf(options: RaceOptions): string {
  const { text, time, words, drill, code, language = 'any', length = 'any', punctuation, numbers, top200 } = options;
  const switches = `${top200 ? ' +top200' : ''}${punctuation ? ' +punct' : ''}${numbers ? ' +num' : ''}`;
  if (time) return `time ${time}${switches}`;
  if (words) return `words ${words}${switches}`;
  if (text !== undefined) return 'own text';
  if (drill) return 'drill';
  if (options.shell || options.chapter) return 'shell';
  if (code) return language === 'any' ? 'code' : `code ${language}`;
  return length === 'any' ? 'passage' : `passage ${length}`;
}
