import { InputError } from '../../../common/errors.ts';
import { fieldsOf, isRecord, parseJson } from '../../../content/json.ts';
import type { OwnFile, Reading } from './formats.ts';

const LISTS = ['words', 'quotes', 'passages', 'texts', 'sentences'];
const TEXT_FIELDS = ['text', 'quote', 'content', 'passage', 'word'];
const SENTENCE = /^\S+\s.*[.!?…]["'”’)]?$|[。！？]$/s;
const WORD = /^\p{L}[\p{L}' -]*$/u;
const WORDS_IN_A_PASSAGE = 25;

function listIn({ text, fileName }: OwnFile): unknown[] | undefined {
  if (!/^\s*[[{]/.test(text) && !/\.json$/i.test(fileName)) return undefined;
  try {
    return itemsToType(parseJson(text, fileName));
  } catch (error) {
    // Other JSON is typed as code, where comments and the like do no harm.
    const namesAList = new RegExp(`"(${LISTS.join('|')})"\\s*:\\s*\\[`, 'i').test(text);
    if (!(error instanceof InputError) || (namesAList && /\.(json|txt)$/i.test(fileName))) throw error;
    return undefined;
  }
}

/** A bare list, one under a known name, or lists that are most of what the file holds. Settings have none of these. */
function itemsToType(data: unknown): unknown[] | undefined {
  if (!isRecord(data)) return Array.isArray(data) ? data : undefined;
  const fields = fieldsOf(data);
  const named = LISTS.map((name) => fields[name]).find(Array.isArray);
  if (named) return named;
  const values = Object.values(data);
  const [inner, ...others] = values.filter((value) => typeof value === 'object' && value !== null);
  if (isRecord(inner) && values.length === 1) return itemsToType(inner);
  const items = values.filter(Array.isArray).flat();
  const texts = items.map(textOf).filter((text) => text !== undefined);
  const mostly = (form: RegExp): boolean => texts.filter((text) => form.test(text)).length > items.length / 2;
  const isWordList = others.length === 0 && texts.length >= values.length && mostly(WORD);
  return isWordList || (mostly(SENTENCE) && others.every(Array.isArray)) ? items : undefined;
}

/** The item itself, its field of text, or else its first field that is a sentence. */
function textOf(item: unknown): string | undefined {
  const fields = isRecord(item) ? fieldsOf(item) : {};
  const isText = (value: unknown): value is string => typeof value === 'string';
  const text =
    [item, ...TEXT_FIELDS.map((name) => fields[name])].find(isText) ??
    Object.values(fields)
      .filter(isText)
      .find((value) => SENTENCE.test(value));
  return text?.replace(/\s+/g, ' ').trim() || undefined;
}

/** A list of words or of quotes, bare or under a name. */
export function jsonReading(file: OwnFile): Reading | undefined {
  const items = listIn(file)?.map(textOf) ?? [];
  const texts = items.filter((text) => text !== undefined);
  if (texts.length === 0) return undefined;
  for (const [index, text] of items.entries()) if (!text) file.findings.leaveOut(`item ${index + 1}`, 'it has no text');
  // Word lists hold the odd phrase, and Chinese or Japanese quotes hold no spaces.
  const isWord = (text: string): boolean => !/[ 。]/.test(text);
  if (texts.filter(isWord).length <= texts.length / 2) return { readAs: 'quotes in JSON', content: texts.join('\n\n') };
  const content = texts.map((word, index) => word + ((index + 1) % WORDS_IN_A_PASSAGE === 0 ? '\n\n' : ' ')).join('');
  return { readAs: 'words in JSON', content };
}
