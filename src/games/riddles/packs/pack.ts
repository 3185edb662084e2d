import { InputError } from '../../../common/errors.ts';
import { sum } from '../../../common/numbers.ts';
import type { Random } from '../../../common/random.ts';
import { counted, fileNameOf, graphemes, hashText, plainText } from '../../../common/text.ts';
import { Findings, MOST_LISTED } from '../../../content/faults.ts';
import { reading } from '../../../core/library.ts';
import { choicesOf, rightAnswers, withChoicesShuffled } from '../answers.ts';
import { mainWords, withAnswerHidden } from '../matching.ts';
import { nameRepeatsText, type Riddle, riddleId } from '../riddle.ts';
import { withAnswersFound } from './answer-key.ts';
import { withLongSidesAsked } from './cards.ts';
import { questionsIn } from './forms.ts';
import { ignoredFields, riddleFrom } from './riddle-from-question.ts';

export interface Pack {
  /** The file's name, without its folder. */
  name: string;
  /** The same for the same riddles, whatever the file's name, format or order. */
  id: string;
  /** In the file's order. Pass each through `readyToPlay` as it is dealt. */
  riddles: Riddle[];
  /** Where each riddle stands in the file, such as "line 4". */
  positions: string[];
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
  const rows = withLongSidesAsked(withAnswersFound(questionsIn(text, path, findings)));
  if (rows.length === 0) throw new InputError(`${path} holds no riddles.`);
  const riddles: Riddle[] = [];
  const positions: string[] = [];
  const notes: { position: string; text: string; isLeftOut: boolean }[] = [];
  for (const row of rows) {
    const { position, doubt } = row;
    const riddle = riddleFrom(row);
    if (typeof riddle === 'string') notes.push({ position, text: riddle, isLeftOut: true });
    else {
      riddles.push(riddle);
      positions.push(position);
      if (doubt) notes.push({ position, text: doubt, isLeftOut: false });
      for (const text of ignoredFields(row, riddle)) findings.warnings.push(`${position}: ${text}.`);
    }
  }
  for (const { position, text, isLeftOut } of notes) {
    if (riddles.length === 0) findings.addFault(`${path}, ${position}: ${text}.`);
    else if (isLeftOut) findings.leaveOut(position, text);
    else findings.warnings.push(`${position}: ${text}.`);
  }
  findings.throwFaults();
  const name = plainText(fileNameOf(path));
  const id = packId(riddles);
  const leftOut = rows.length - riddles.length;
  const isGuess =
    rows.some(({ isUnnamed }) => isUnnamed) &&
    riddles.filter(({ riddle }) => QUESTION_OR_SENTENCE.test(riddle)).length <= riddles.length / 2;
  return { name, id, riddles, positions, leftOut, doubtful: notes.length - leftOut, isGuess };
}

export const openPack = reading('riddles-pack', (library, path: string) => readPack(library.userFile(path), path));

/** Blanks a leaked answer, makes up tips and shuffles choices. That is too slow to do for a whole pack as it opens. */
export function readyToPlay(riddle: Riddle, random: Random): Riddle {
  return withChoicesShuffled(withMissingTips(withLeaksHidden(riddle)), random);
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

/** The rule by which each row is judged. Nothing if all are lenient. */
export function packRules({ riddles, positions }: Pack): string[] {
  const exact = riddles.flatMap(({ exact, choices, answer }, index) =>
    exact && !choices ? `${positions[index]} is exact, and must be typed as it stands: ${answer}` : [],
  );
  const chosen = riddles.filter(({ choices }) => choices).length;
  const lenient = riddles.length - exact.length - chosen;
  if (lenient === riddles.length) return [];
  const counts = `Exact: ${exact.length}. With choices: ${chosen}. Lenient: ${lenient}. --json shows each row.`;
  return [...exact.slice(0, MOST_LISTED), counts];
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
    (field) => riddle[field] !== '' && (field !== 'name' || ownName) && hidden(riddle[field], riddle) !== riddle[field],
  );
}

/** Beside a wrong choice, as in "Mars or Venus?", it is the blank that would give the answer away. */
function hidden(text: string, riddle: Riddle): string {
  const wrong = choicesOf(riddle)?.filter((choice) => !rightAnswers(riddle).includes(choice)) ?? [];
  const namesWrong = wrong.some((answer) => withAnswerHidden(text, { ...riddle, answer, also: [] }) !== text);
  return namesWrong ? text : withAnswerHidden(text, riddle);
}

function withLeaksHidden(riddle: Riddle): Riddle {
  return {
    ...riddle,
    ...Object.fromEntries(leakingFields(riddle).map((field) => [field, hidden(riddle[field], riddle)])),
  };
}

/** Two tips from the answer's length and first letter, the weaker first. Neither spells a short answer out. */
function madeUpTips({ answer, exact }: Riddle): [string, string] {
  if (exact) {
    const [first, ...rest] = graphemes(answer);
    const kind = /[\p{L}\p{N}]/u.test(answer) ? 'a letter or a digit' : 'a sign';
    return [
      `It has ${counted(rest.length + 1, 'character')}.`,
      rest.length > 0 ? `It begins with ${first}` : `It is ${kind}.`,
    ];
  }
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
  if (riddle.tip2 || riddle.choices) return riddle;
  const [first, second] = madeUpTips(riddle);
  return { ...riddle, tip1: riddle.tip1 || first, tip2: second };
}
