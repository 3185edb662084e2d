import { isRecord, parseJson } from '../../../content/json.ts';
import { type Cells, type Column, chooseColumns, isHeadedBy, type ListFile, SAMPLE_SIZE } from './cells.ts';

export function isJson(text: string, fileName: string): boolean {
  return /^\s*(?:\[\s*["{[]|\{\s*")/.test(text) || (/\.json$/i.test(fileName) && /^[[{]/m.test(text));
}

const isText = (value: unknown): value is string | number => typeof value === 'string' || typeof value === 'number';
const textOf = (value: unknown): string => (isText(value) ? String(value) : '');
const fieldOf = (item: unknown, key: string): unknown => (item as Record<string, unknown> | null)?.[key];

function columnOf(heading: string | undefined, values: readonly unknown[]): Column {
  return { heading, sample: values.slice(0, SAMPLE_SIZE).map(textOf).filter(Boolean) };
}

/** A list of words, of objects or of rows. */
function listCells(items: readonly unknown[], file: ListFile): Cells {
  const sample = items.slice(0, SAMPLE_SIZE);
  const keys = [...new Set(sample.flatMap((item) => (typeof item === 'object' && item ? Object.keys(item) : [])))];
  const hasFields = keys.length > 0 && !isText(items[0]);
  const columns = keys.map((key) =>
    columnOf(
      isRecord(items[0]) ? key : undefined,
      sample.map((item) => fieldOf(item, key)),
    ),
  );
  const chosen = hasFields ? chooseColumns(columns, file).map((index) => keys[index] as string) : [];
  const values = hasFields
    ? items.flatMap((item) => chosen.map((key) => (isText(item) ? item : (fieldOf(item, key) ?? null))))
    : items;
  const placeOf = (index: number): string => `item ${Math.floor(index / Math.max(1, chosen.length)) + 1}`;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (isText(value)) continue;
    if (value === null) file.findings.warnings.push(`${placeOf(index)}: it has no word, and is left out.`);
    else file.findings.addFault(`${file.fileName}, ${placeOf(index)}: a word must be text.`);
  }
  return { texts: values.map(textOf), placeOf };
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
