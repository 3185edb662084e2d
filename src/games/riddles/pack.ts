import { InputError } from '../../core/errors.ts';
import { Findings } from '../../core/faults.ts';
import { fieldsOf, isRecord, parseJson } from '../../core/json.ts';
import { parseTable } from '../../core/table-file.ts';
import { plainLines, plainText } from '../../core/text.ts';
import { countsAsSeveralWords, normalised, withAnswerHidden } from './matching.ts';
import { type Riddle, riddleId } from './riddle.ts';

const LIMITS = { name: 80, riddle: 2000, tip1: 300, tip2: 300, answer: 40 } as const;
const REQUIRED = Object.keys(LIMITS) as (keyof typeof LIMITS)[];
const KNOWN = [...REQUIRED, 'also', 'close'];

interface PackRow {
  /** Its position in the file, for messages: "pack.csv, line 4". */
  place: string;
  fields: Record<string, unknown>;
  fault?: string;
}

/** Reads a JSON, CSV or TSV pack, whatever the file is called, or throws an InputError. */
export function parsePack(text: string, fileName: string, findings = new Findings()): Riddle[] {
  const isJson = /^\s*(\[\s*($|[[\]{"\d])|\{)/.test(text) || /\.json$/i.test(fileName);
  const rows = isJson
    ? jsonRows(text, fileName, findings)
    : parseTable(text, fileName, { required: REQUIRED, known: KNOWN }, findings).map(({ line, ...row }) => ({
        place: `${fileName}, line ${line}`,
        ...row,
      }));
  if (rows.length === 0) throw new InputError(`${fileName} holds no riddles.`);
  const riddles = findings.readEach(rows, riddleFrom);
  findings.throwFaults();
  return riddles;
}

function jsonRows(text: string, fileName: string, findings: Findings): PackRow[] {
  const list = parseJson(text, fileName);
  if (!Array.isArray(list)) throw new InputError(`${fileName} must be a JSON list of riddles, in [ and ].`);
  return list.map((item, index) => {
    const place = `${fileName}, riddle ${index + 1}`;
    if (!isRecord(item)) return { place, fields: {}, fault: `this must be an object with ${REQUIRED.join(', ')}` };
    findings.noteUnknownFields(Object.keys(item), KNOWN, `riddle ${index + 1}`);
    return { place, fields: fieldsOf(item) };
  });
}

function riddleFrom({ place, fields, fault }: PackRow): Riddle {
  if (fault) throw new InputError(`${place}: ${fault}.`);
  const text = (field: keyof typeof LIMITS): string => {
    const raw = fields[field] ?? '';
    if (typeof raw !== 'string' && typeof raw !== 'number') throw new InputError(`${place}: "${field}" must be text.`);
    const lines = String(raw).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
    const value = (field === 'riddle' ? plainLines(lines) : plainText(lines)).trim();
    if (value === '') throw new InputError(`${place}: "${field}" is missing or empty.`);
    if (value.length > LIMITS[field])
      throw new InputError(`${place}: "${field}" is longer than ${LIMITS[field]} characters.`);
    return value;
  };
  const words = (field: 'also' | 'close'): string[] => {
    const raw = fields[field] ?? [];
    const list: unknown[] = Array.isArray(raw) ? raw : typeof raw === 'string' ? raw.split('|') : [raw];
    if (list.some((word) => typeof word !== 'string' && typeof word !== 'number')) {
      throw new InputError(`${place}: "${field}" must be a list of words.`);
    }
    return list.map((word) => plainText(String(word)).trim()).filter((word) => word !== '');
  };
  const riddle = {
    name: text('name'),
    riddle: text('riddle'),
    tip1: text('tip1'),
    tip2: text('tip2'),
    answer: text('answer'),
    also: words('also'),
    close: words('close'),
  };
  if (!/^[a-z]+$/.test(riddle.answer) && (normalised(riddle.answer) === '' || countsAsSeveralWords(riddle.answer))) {
    throw new InputError(`${place}: the answer must be one word.`);
  }
  return riddle;
}

/** What a pack's author would want to know, though the pack can be played. */
export function packWarnings(riddles: readonly Riddle[]): string[] {
  const seen = new Set<string>();
  return riddles.flatMap((riddle, index) => {
    const leaks = (['name', 'tip1', 'tip2'] as const).filter(
      (field) => withAnswerHidden(riddle[field], riddle) !== riddle[field],
    );
    const repeated = seen.has(riddleId(riddle));
    seen.add(riddleId(riddle));
    return [
      ...leaks.map((field) => `riddle ${index + 1}: "${field}" gives the answer away, so the game blanks it there.`),
      ...(repeated ? [`riddle ${index + 1} repeats an earlier one, and is dealt only once.`] : []),
    ];
  });
}
