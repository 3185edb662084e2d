import { InputError, messageOf } from '../common/errors.ts';
import { plainText, truncate } from '../common/text.ts';

/** Readers walk a value by recursion, so a deeper one could overflow the stack. */
const DEEPEST_NESTING = 100;

/** Parses a user's JSON file, or throws an InputError that names the cause. */
export function parseJson(text: string, fileName: string): unknown {
  const value = parseNamingLine(text, fileName);
  const isNested = (each: unknown): each is object => typeof each === 'object' && each !== null;
  let level = [value].filter(isNested);
  for (let depth = 1; level.length > 0; depth++) {
    if (depth > DEEPEST_NESTING)
      throw new InputError(`${fileName} has lists or objects nested deeper than the limit of ${DEEPEST_NESTING}.`);
    level = level.flatMap((each) => Object.values(each).filter(isNested));
  }
  return value;
}

function parseNamingLine(text: string, fileName: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = faultPosition(text, messageOf(error));
    const line = text.slice(0, position).split('\n').length;
    const cause =
      commonMistake(text.slice(0, position), text.charAt(position)) ??
      plainText(messageOf(error)).replace(/( in JSON)? at position.*|, (\.\.\.)?".*/, '');
    throw new InputError(`${fileName}, line ${line}: this is not valid JSON (${truncate(cause, 70)}).`);
  }
}

function commonMistake(before: string, found: string): string | undefined {
  if (/[\]}]/.test(found) && before.trimEnd().endsWith(',')) return `remove the comma before ${found}`;
  if (/[/#]/.test(found)) return 'it cannot hold comments';
  return /['‘’“”]/.test(found) ? 'text goes in straight double quotes' : undefined;
}

function faultPosition(text: string, message: string): number {
  const stated = /position (\d+)/.exec(message);
  if (stated) return Number(stated[1]);
  if (!message.startsWith('Unexpected token')) return text.length;
  // This message has no position: find the shortest start of the text that gives it.
  let [fine, faulty] = [0, text.length];
  while (faulty - fine > 1) {
    const middle = (fine + faulty) >> 1;
    if (hasUnexpectedToken(text.slice(0, middle))) faulty = middle;
    else fine = middle;
  }
  return fine;
}

function hasUnexpectedToken(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    return messageOf(error).startsWith('Unexpected token');
  }
}

/** "Tip 1", "TIP_1" and "tip1" are one field. */
export function fieldName(header: string): string {
  return header.toLowerCase().replace(/[\s_-]/g, '');
}

export function fieldsOf(object: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [fieldName(key), value]));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Text as JSON's `\uXXXX` escapes. */
export function unicodeEscaped(text: string): string {
  return text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
