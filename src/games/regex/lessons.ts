import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import { fileNameOf, fingerprint, plainText } from '../../common/text.ts';
import { Findings } from '../../content/faults.ts';
import { fieldsOf, isRecord, parseJson } from '../../content/json.ts';
import { findLayout, rowsUnder } from '../../content/table.ts';
import type { PackLabel } from '../../core/study.ts';
import { type Answer, flagsWhere, readAnswer } from './answer.ts';
import { TOOLS, type Tool } from './explain/dialects.ts';
import { moduleOf, type PuzzleType, puzzleTypes, type Samples } from './puzzle.ts';
import { type FieldReader, LESSON_LIMITS, limitedText, quote, tidyLines } from './types/contract.ts';

/** docs/regex-packs.md describes each field. */
export type Lesson = Samples & {
  id: string;
  chapter?: string;
  title: string;
  description: string;
  par: string;
  replacement?: string;
  hint: string | string[];
  hidden?: Samples[];
  flags?: string;
  switches?: string;
  tool?: Tool;
  given?: 'pattern' | 'replacement';
  draft?: string;
};

interface Pack extends PackLabel {
  lessons: Lesson[];
}

const JSON_ESCAPES: Readonly<Record<string, string>> = { '\b': 'b', '\f': 'f', '\n': 'n', '\r': 'r', '\t': 't' };
const JSON_ESCAPED = /[\b\f\n\r\t]/;

function escapeAdvice(text: string): string {
  const letter = JSON_ESCAPES[JSON_ESCAPED.exec(text)?.[0] ?? ''];
  return `holds \\${letter}, which JSON reads as a control character: write \\\\${letter}`;
}

const name = v.pipe(limitedText(LESSON_LIMITS.name), v.transform(plainText), v.trim());
const identifier = v.pipe(v.union([v.string(), v.number()], 'must be text'), v.transform(String), name);
const prose = v.pipe(limitedText(LESSON_LIMITS.prose), v.transform(tidyLines), v.trim());
const typed = v.pipe(
  limitedText(LESSON_LIMITS.par),
  v.check(
    (text) => !JSON_ESCAPED.test(text),
    ({ input }) => escapeAdvice(input),
  ),
  v.transform(plainText),
);
const hintSteps = v.pipe(
  v.array(prose),
  v.maxLength(LESSON_LIMITS.hints, `has more than ${LESSON_LIMITS.hints} steps`),
);
// The g of "gi" is dropped, as every match is always found.
const flags = v.pipe(
  v.string('must be text'),
  v.toLowerCase(),
  v.regex(/^[gimsu,\s]*$/, 'may hold only the letters i, m, s and u'),
  v.transform((letters) => flagsWhere((flag) => letters.includes(flag))),
);
const oneOf = <const Name extends string>(names: readonly Name[]): v.GenericSchema<unknown, Name> =>
  v.pipe(
    v.string('must be text'),
    v.transform((text) => names.find((known) => known.toLowerCase() === text.trim().toLowerCase())),
    v.picklist(names, `must be ${names.slice(0, -1).join(', ')} or ${names.at(-1)}`),
  );

const commonFields = v.object({
  title: v.pipe(name, v.nonEmpty('is empty')),
  id: v.nullish(identifier),
  chapter: v.nullish(name),
  description: prose,
  type: oneOf(puzzleTypes),
  par: v.pipe(typed, v.nonEmpty('is empty')),
  hint: v.lazy((hint) => (Array.isArray(hint) ? hintSteps : prose)),
  flags: v.nullish(flags),
  switches: v.nullish(flags),
  tool: v.nullish(oneOf(TOOLS)),
  draft: v.nullish(typed),
});

const replacementFields = v.object({ replacement: typed, given: v.nullish(oneOf(['pattern', 'replacement'])) });

const packFields = v.object({ name: v.nullish(name), id: v.nullish(identifier) });

/** Where a fault is reported: `position` is such as `lesson 3 ("Review")`. */
interface Place {
  fileName: string;
  position: string;
  findings: Findings;
}

export function lessonPosition(index: number, title: unknown): string {
  return `lesson ${index + 1}${typeof title === 'string' ? ` (${quote(title)})` : ''}`;
}

function readerOf(fields: object, { fileName, position, findings }: Place, hidden = false): FieldReader {
  const message = (cause: string): string => `${fileName}, ${position}: ${hidden ? 'in "hidden", ' : ''}${cause}.`;
  const refuse = (cause: string): never => {
    throw new InputError(message(cause));
  };
  const read = <Output>(schema: v.GenericSchema<unknown, Output>): Output => {
    const result = v.safeParse(schema, fields, { abortPipeEarly: true });
    if (result.success) return result.output;
    const causes = result.issues.map(({ path, input, message }) => {
      const item = path?.[1] ? `item ${Number(path[1].key) + 1} of ` : '';
      const isMissing = input === undefined && !(String(path?.[0].key) in fields);
      return `${item}"${path?.[0].key}" ${isMissing ? 'is missing' : message}`;
    });
    for (const cause of causes.slice(0, -1)) findings.addFault(message(cause));
    return refuse(causes.at(-1) ?? '');
  };
  return { hidden, read, refuse };
}

function readHidden(type: PuzzleType, sets: unknown[], place: Place): Samples[] {
  const { read, packFields } = moduleOf(type);
  const { refuse } = readerOf({}, place);
  if (sets.length > LESSON_LIMITS.hiddenSets) refuse(`"hidden" has more than ${LESSON_LIMITS.hiddenSets} items`);
  return sets.map((set) => {
    if (!isRecord(set)) return refuse(`"hidden" must be an object with ${packFields.map(quote).join(' and ')}`);
    place.findings.noteUnknownFields(Object.keys(set), ['type', ...packFields], `${place.position}, "hidden"`);
    return read(readerOf(fieldsOf(set), place, true));
  });
}

function warnOfFields(
  entry: Record<string, unknown>,
  type: PuzzleType | undefined,
  { findings, position }: Place,
): void {
  const own = (type ? [type] : puzzleTypes)
    .map(moduleOf)
    .flatMap(({ packFields, hasReplacement }) => [
      ...packFields,
      ...(hasReplacement ? Object.keys(replacementFields.entries) : []),
    ]);
  findings.noteUnknownFields(Object.keys(entry), [...Object.keys(commonFields.entries), 'hidden', ...own], position);
  const { description, hint } = fieldsOf(entry);
  for (const [field, text] of Object.entries({ description, hint })) {
    const holdsBackspace = [text].flat().some((part) => typeof part === 'string' && part.includes('\b'));
    if (holdsBackspace) findings.warnings.push(`${position}: "${field}" ${escapeAdvice('\b')}.`);
  }
}

/** Reads each part even when another has a fault, so that all are listed. */
function readLesson(entry: unknown, place: Place): Lesson | undefined {
  if (!isRecord(entry)) return readerOf({}, place).refuse('it must be an object, with a title, a par and so on');
  const fields = fieldsOf(entry);
  const reader = readerOf(fields, place);
  const attempt = <Value>(read: () => Value): Value | undefined => place.findings.readEach([read], (run) => run())[0];
  const stated = v.safeParse(commonFields.entries.type, fields.type);
  warnOfFields(entry, stated.success ? stated.output : undefined, place);
  const common = attempt(() => reader.read(commonFields));
  if (!stated.success) return undefined;
  const { read, hasReplacement } = moduleOf(stated.output);
  const samples = attempt(() => read(reader));
  const replacing = attempt(() => (hasReplacement ? reader.read(replacementFields) : {}));
  const hidden = attempt(() => readHidden(stated.output, [fields.hidden ?? []].flat(), place));
  if (!common || !samples || !replacing || !hidden) return undefined;

  const { id, title, chapter, description, ...rest } = common;
  const all = {
    id: id || title,
    chapter: chapter || null,
    title,
    description,
    ...samples,
    ...rest,
    ...replacing,
    hidden: hidden.length > 0 ? hidden : null,
  };
  const lesson = Object.fromEntries(
    Object.entries(all).filter(([, value]) => value !== null && value !== undefined),
  ) as Lesson;
  const parsed = readAnswer(parOf(lesson), lesson.tool);
  return parsed.ok ? lesson : reader.refuse(`"par" is not a valid regex. ${parsed.problem}`);
}

export function parOf({ par, replacement = '', flags = '' }: Pick<Lesson, 'par' | 'replacement' | 'flags'>): Answer {
  return { pattern: par, replacement, flags };
}

/** A browser saves a second download of week1.json as "week1 (1).json", and it is the same pack. */
function nameFromPath(path: string): string {
  return plainText(fileNameOf(path).replace(/( ?\(\d+\))?\.\w+$/, ''));
}

/** A table of lessons in the shape that JSON gives them, if the text is one. A cell's lines are the items of a list. */
function lessonRows(text: string, fileName: string): object[] | undefined {
  if (/^\s*[[{]/.test(text) || /\.json$/i.test(fileName)) return undefined;
  const { header, delimiter = '' } = findLayout(text, { isHeader: (names) => names.includes('par') }) ?? {};
  if (!header)
    throw new InputError(`${fileName}: this must be a JSON list of lessons, or a table with a column "par".`);
  return rowsUnder(header, text, delimiter, fileName).map(({ line, fields, fault }) => {
    if (fault) throw new InputError(`${fileName}, line ${line}: ${fault}.`);
    const filled = Object.entries(fields).filter(([, cell]) => cell !== '');
    return Object.fromEntries(
      filled.map(([field, cell]) => [field, ['match', 'skip', 'hint'].includes(field) ? cell.split('\n') : cell]),
    );
  });
}

/**
 * Reads as much of a pack as it can, and leaves the faults in `findings`. Each par is parsed but never run, as it could
 * be slow. `indexes` says where each lesson stands in the file.
 */
export function readPack(text: string, fileName: string, findings: Findings): Pack & { indexes: number[] } {
  const json = lessonRows(text, fileName) ?? parseJson(text, fileName);
  const top = isRecord(json) ? fieldsOf(json) : { lessons: json };
  const entries = top.lessons;
  if (!Array.isArray(entries) || entries.length === 0) {
    throw new InputError(`${fileName}: this must be a JSON list of one or more lessons.`);
  }
  if (entries.length > LESSON_LIMITS.lessons) {
    throw new InputError(`${fileName}: there are more than ${LESSON_LIMITS.lessons} lessons.`);
  }
  findings.noteUnknownFields(Object.keys(top), ['lessons', ...Object.keys(packFields.entries)], 'the pack');
  const stated = readerOf(top, { fileName, position: 'the pack', findings }).read(packFields);
  const indexById = new Map<string, number>();
  const lessons = findings
    .readEach(entries, (entry: unknown, index) => {
      const position = lessonPosition(index, isRecord(entry) && fieldsOf(entry).title);
      const place = { fileName, position, findings };
      const lesson = readLesson(entry, place);
      if (!lesson) return [];
      const twin = indexById.get(lesson.id);
      if (twin !== undefined)
        readerOf({}, place).refuse(`lesson ${twin + 1} already has the id ${quote(lesson.id)}; give each its own "id"`);
      indexById.set(lesson.id, index);
      return [lesson];
    })
    .flat();
  const name = stated.name || nameFromPath(fileName);
  const id = stated.id || fingerprint(`${name.toLowerCase()}\n${lessons[0]?.id}`);
  return { id, name, lessons, indexes: [...indexById.values()] };
}

/** Throws an InputError if the pack has any fault. */
export function parsePack(text: string, fileName: string): Pack {
  const findings = new Findings();
  const { id, name, lessons } = readPack(text, fileName, findings);
  findings.throwFaults();
  const digest = fingerprint(JSON.stringify(lessons.map((lesson) => [lesson.id, lesson.description, lesson.par])));
  return { id, name, digest, lessons };
}
