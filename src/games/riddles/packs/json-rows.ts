import { InputError } from '../../../common/errors.ts';
import type { Findings } from '../../../content/faults.ts';
import { fieldsOf, isRecord, parseJson } from '../../../content/json.ts';
import { KNOWN_NAMES, type PackRow } from './row.ts';

/** Open Trivia DB has these on every question, and they are no mistake of the pack's author. */
const OPEN_TRIVIA_NAMES = [...KNOWN_NAMES, 'type', 'category'];

/** A list of objects, bare or under one key. */
export function jsonRows(text: string, fileName: string, findings: Findings): PackRow[] {
  return listIn(parseJson(text, fileName), fileName).map((item, index) => {
    const position = `riddle ${index + 1}`;
    if (!isRecord(item)) return { position, fields: {}, fault: 'it must be an object, with a riddle and an answer' };
    const isOpenTrivia = 'incorrect_answers' in item;
    findings.noteUnknownFields(Object.keys(item), isOpenTrivia ? OPEN_TRIVIA_NAMES : KNOWN_NAMES, position);
    if (!isOpenTrivia) return { position, fields: fieldsOf(item) };
    try {
      return { position, fields: fieldsOf(withoutTransportEncoding(item)) };
    } catch {
      return { position, fields: {}, fault: 'its URL or Base64 encoding is damaged' };
    }
  });
}

function listIn(content: unknown, fileName: string): unknown[] {
  if (Array.isArray(content)) return content;
  const lists = Object.values(isRecord(content) ? content : {}).filter((value) => Array.isArray(value));
  const [list, another] = lists.length > 1 ? lists.filter((each) => each.some(isRecord)) : lists;
  if (!list) throw new InputError(`${fileName} must be a JSON list of riddles, in [ and ], bare or under one key.`);
  if (another) throw new InputError(`${fileName} holds several lists. Put all its riddles in one.`);
  return list;
}

const fromBase64 = (text: string): string =>
  new TextDecoder().decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));

/** Open Trivia DB can also send all its text in Base64 or URL encoding. */
function withoutTransportEncoding(item: Record<string, unknown>): Record<string, unknown> {
  const isBase64 = item.type === btoa('multiple') || item.type === btoa('boolean');
  const question = String(item.question);
  if (!isBase64 && (question.includes(' ') || !/%[\dA-F]{2}/.test(question))) return item;
  const decodeText = isBase64 ? fromBase64 : (text: string): string => decodeURIComponent(text.replaceAll('+', ' '));
  const decode = (value: unknown): unknown => (typeof value === 'string' ? decodeText(value) : value);
  return Object.fromEntries(
    Object.entries(item).map(([key, value]) => [key, Array.isArray(value) ? value.map(decode) : decode(value)]),
  );
}
