/** Each field's names in packs, as `fieldName` spells them. Where a row has two of them, the earlier wins. */
export const FIELD_NAMES = {
  riddle: ['riddle', 'riddles', 'question', 'questions', 'puzzle', 'prompt', 'front', 'text', 'q'],
  answer: ['answer', 'answers', 'solution', 'solutions', 'correctanswer', 'back', 'a'],
  name: ['name', 'names', 'title', 'titles'],
  tip1: ['tip1', 'hint1', 'clue1', 'tip', 'tips', 'hint', 'hints', 'clue', 'clues'],
  tip2: ['tip2', 'hint2', 'clue2'],
  also: ['also', 'alternatives', 'aliases'],
  close: ['close'],
  grade: ['grade', 'difficulty'],
  kind: ['kind'],
  why: ['why', 'explanation'],
  wrongChoices: ['incorrectanswers'],
} as const;
export type FieldName = keyof typeof FIELD_NAMES;

export const KNOWN_NAMES: readonly string[] = Object.values(FIELD_NAMES).flat();

/** One riddle as its file has it, whatever the file's format. */
export interface PackRow {
  /** For messages: "line 4", or "riddle 2". */
  position: string;
  fields: Record<string, unknown>;
  /** The file does not say that these are a riddle and its answer. */
  isUnnamed?: boolean;
  /** Why it cannot be played. */
  fault?: string | undefined;
  /** Why it may have been misread, though it is played. */
  doubt?: string | undefined;
}
