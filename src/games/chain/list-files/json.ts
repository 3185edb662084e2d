import { isRecord, parseJson } from '../../../content/json.ts';
import {
  type Cells,
  type Column,
  chooseColumns,
  isHeadedBy,
  isWordHeading,
  type ListFile,
  SAMPLE_SIZE,
} from './cells.ts';

export function isJson(text: string, fileName: string): boolean {
  return /^\s*(?:\[\s*["{[]|\{\s*")/.test(text) || (/\.json$/i.test(fileName) && /^[[{]/m.test(text));
}

const isText = (value: unknown): value is string | number => typeof value === 'string' || typeof value === 'number';
const fieldOf = (item: unknown, key: string): unknown => (item as Record<string, unknown> | null)?.[key];

/** A value, or the members of a list. A member that is an object stands for its field of words. */
function valuesIn(value: unknown): unknown[] {
  if (!Array.isArray(value)) return [value];
  return value.flatMap((member) => {
    const key = isRecord(member) ? Object.keys(member).find(isWordHeading) : undefined;
    return valuesIn(key === undefined ? member : member[key]);
  });
}

function columnOf(heading: string | undefined, values: readonly unknown[]): Column {
  const first = values.slice(0, SAMPLE_SIZE);
  const sample = first.flatMap(valuesIn).filter(isText).map(String).filter(Boolean);
  return { heading, sample, holdsLists: first.some(Array.isArray) };
}

/** The keys under which the items hold their words. A list of bare words has none. */
function keysOfWords(items: readonly unknown[], file: ListFile): string[] {
  if (isText(items[0])) return [];
  const sample = items.slice(0, SAMPLE_SIZE);
  const keys = [...new Set(sample.flatMap((item) => (typeof item === 'object' && item ? Object.keys(item) : [])))];
  const columns = keys.map((key) => {
    const values = sample.map((item) => fieldOf(item, key));
    return columnOf(isRecord(items[0]) ? key : undefined, values);
  });
  return keys.length === 0 ? [] : chooseColumns(columns, file).map((index) => keys[index] as string);
}

/** A list of words, of objects or of rows. */
function listCells(items: readonly unknown[], file: ListFile): Cells {
  const keys = keysOfWords(items, file);
  const texts: string[] = [];
  const itemNumbers: number[] = [];
  for (const [index, item] of items.entries()) {
    const values = keys.length === 0 || isText(item) ? [item] : keys.flatMap((key) => valuesIn(fieldOf(item, key)));
    for (const value of values) {
      if (isText(value)) {
        texts.push(String(value));
        itemNumbers.push(index + 1);
      } else if (value === null || value === undefined) file.findings.leaveOut(`item ${index + 1}`, 'it has no word');
      else file.findings.addFault(`${file.fileName}, item ${index + 1}: a word must be text.`);
    }
  }
  return { texts, placeOf: (index) => `item ${itemNumbers[index]}` };
}

/** An object holds one list, several lists of words to choose from, or has the words as its keys. */
function objectCells(object: Record<string, unknown>, file: ListFile): Cells {
  const lists = Object.entries(object).filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  const [first] = lists;
  if (!first) {
    const texts = Object.keys(object);
    const values = Object.values(object);
    const inner = values.filter(isRecord);
    if (inner.length > 1) return listCells(values, file);
    if (inner[0]) return objectCells(inner[0], file);
    if (!values.every((value) => typeof value === 'number'))
      file.findings.warnings.push('item 1: the keys are read as the words.');
    return { texts, placeOf: (index) => `item ${index + 1}` };
  }
  if (lists.length === 1)
    return listCells(first[1], isHeadedBy(first[0], file.column) ? { ...file, column: '' } : file);
  const tables = lists.filter(([, items]) => typeof items[0] === 'object');
  if (tables[0] && tables.length === 1) return listCells(tables[0][1], file);
  const chosen = chooseColumns(
    lists.map(([key, items]) => columnOf(key, items)),
    file,
  );
  return listCells(
    chosen.flatMap((index) => lists[index]?.[1] ?? []),
    { ...file, column: '' },
  );
}

export function jsonCells(text: string, file: ListFile): Cells {
  const json = parseJson(text, file.fileName);
  return Array.isArray(json) ? listCells(json, file) : objectCells(json as Record<string, unknown>, file);
}
