import { InputError } from '../../../common/errors.ts';
import { sum } from '../../../common/numbers.ts';
import { counted, graphemes, hashText, plainText } from '../../../common/text.ts';
import { Findings } from '../../../content/faults.ts';
import { mainWords, withAnswerHidden } from '../matching.ts';
import { nameRepeatsText, type Riddle, riddleId } from '../riddle.ts';
import { ignoredLabels, riddleFromRow } from './riddle-from-row.ts';
import { jsonRows, textRows } from './rows.ts';

export interface Pack {
  /** The file's name, without its folder. */
  name: string;
  /** The same for the same riddles, whatever the file's name, format or order. */
  id: string;
  /** In the file's order. Pass each through `readyToPlay` as it is dealt. */
  riddles: Riddle[];
  /** How many rows cannot be played. */
  leftOut: number;
  /** How many rows are played, but may have been misread. */
  doubtful: number;
  /** Its columns have no names, and its riddles are not mostly questions or sentences. */
  isGuess: boolean;
}

/** A question mark, or four words of which one after the first is in lower case, unlike a person's name. */
const QUESTION_OR_SENTENCE = /[?？؟]|^(?=(\S+\s+){3}\S)[\s\S]*\s\p{Ll}/u;

/**
 * Reads a pack in any format, whatever the file is called. `findings` gets a warning for each row that is left out
 * or doubtful. Throws an InputError if the file cannot be read, or none of it can be played.
 */
export function readPack(text: string, path: string, findings = new Findings()): Pack {
  const isJson = /^\s*(\[\s*($|[[\]{"\d])|\{)/.test(text) || /\.json$/i.test(path);
  const rows = (isJson ? jsonRows : textRows)(text, path, findings);
  if (rows.length === 0) throw new InputError(`${path} holds no riddles.`);
  const riddles: Riddle[] = [];
  const notes: { position: string; text: string; isLeftOut: boolean }[] = [];
  for (const { position, fields, fault, doubt } of rows) {
    const riddle = fault ?? riddleFromRow(fields);
    if (typeof riddle === 'string') notes.push({ position, text: riddle, isLeftOut: true });
    else {
      riddles.push(riddle);
      if (doubt) notes.push({ position, text: doubt, isLeftOut: false });
      for (const text of ignoredLabels(fields, riddle)) findings.warnings.push(`${position}: ${text}.`);
    }
  }
  for (const { position, text, isLeftOut } of notes) {
    if (riddles.length === 0) findings.addFault(`${path}, ${position}: ${text}.`);
    else if (isLeftOut) findings.leaveOut(position, text);
    else findings.warnings.push(`${position}: ${text}.`);
  }
  findings.throwFaults();
  const name = plainText(path.split(/[\\/]/).at(-1) ?? path);
  const id = packId(riddles);
  const leftOut = rows.length - riddles.length;
  const isGuess =
    rows.some(({ isUnnamed }) => isUnnamed) &&
    riddles.filter(({ riddle }) => QUESTION_OR_SENTENCE.test(riddle)).length <= riddles.length / 2;
  return { name, id, riddles, leftOut, doubtful: notes.length - leftOut, isGuess };
}

/** Blanks a leaked answer, and makes up missing tips. That is too slow to do for a whole pack as it opens. */
export function readyToPlay(riddle: Riddle): Riddle {
  return withMissingTips(withLeaksHidden(riddle));
}

/** A sum, so that the order of the riddles does not matter. Results hold it, so it must never change. */
function packId(riddles: readonly Riddle[]): string {
  return sum([...new Set(riddles.map(({ riddle }) => hashText(riddle)))]).toString(36);
}

/** Such as "12 riddles, 2 rows left out". */
export function packSummary({ riddles, leftOut, doubtful }: Pack): string {
  return [
    counted(riddles.length, 'riddle'),
    ...(leftOut > 0 ? [`${counted(leftOut, 'row')} left out`] : []),
    ...(doubtful > 0 ? [`${counted(doubtful, 'row')} in doubt`] : []),
  ].join(', ');
}

/** What a pack's author would want to know about riddles that can be played. */
export function packWarnings(riddles: readonly Riddle[]): string[] {
  const seen = new Set<string>();
  return riddles.flatMap((riddle, index) => {
    const id = riddleId(riddle);
    const repeated = seen.has(id);
    seen.add(id);
    return [
      ...leakingFields(riddle).map(
        (field) => `riddle ${index + 1}: "${field}" gives the answer away, so the game blanks it there.`,
      ),
      ...(repeated ? [`riddle ${index + 1} repeats an earlier one, and is dealt only once.`] : []),
    ];
  });
}

const MAY_LEAK = ['name', 'tip1', 'tip2'] as const;

/** The fields in which the author gave the answer away. A name made from the riddle's first words is skipped, as blanking it would reveal the answer. */
function leakingFields(riddle: Riddle): (typeof MAY_LEAK)[number][] {
  const ownName = !nameRepeatsText(riddle);
  return MAY_LEAK.filter(
    (field) =>
      riddle[field] !== '' &&
      (field !== 'name' || ownName) &&
      withAnswerHidden(riddle[field], riddle) !== riddle[field],
  );
}

function withLeaksHidden(riddle: Riddle): Riddle {
  const hidden = leakingFields(riddle).map((field) => [field, withAnswerHidden(riddle[field], riddle)]);
  return { ...riddle, ...Object.fromEntries(hidden) };
}

/** Two tips from the answer's length and first letter, the weaker first. Neither spells a short answer out. */
function madeUpTips({ answer, choices }: Riddle): [string, string] {
  if (choices) return ['It is one of the choices.', 'It is a choice that you have not tried.'];
  const words = mainWords(answer);
  const whole = words.join('');
  if (/^-?\.?\d[\d./:]*$/.test(whole)) {
    const digits = whole.replace(/\D/g, '');
    const first = digits.charAt(0);
    return [
      `It is a number of ${counted(digits.length, 'digit')}.`,
      digits.length > 1 ? `Its first digit is ${first}.` : `It is ${Number(first) % 2 ? 'odd' : 'even'}.`,
    ];
  }
  const lengths = words.map((word) => graphemes(word).length);
  const first = graphemes(whole)[0] ?? '';
  const length =
    words.length > 1
      ? `It has ${words.length} words (${lengths.join(', ')}).`
      : `It has ${counted(lengths[0] ?? 0, 'letter')}.`;
  if (whole.replace(/[+#]/g, '') !== first) return [length, `It begins with ${first.toUpperCase()}.`];
  if (!/[a-z]/.test(first)) return [length, 'One character is all that you need.'];
  return [length, `It is in the ${first < 'n' ? 'first' : 'second'} half of the alphabet.`];
}

export function withMissingTips(riddle: Riddle): Riddle {
  if (riddle.tip2) return riddle;
  const [first, second] = madeUpTips(riddle);
  return { ...riddle, tip1: riddle.tip1 || first, tip2: second };
}
