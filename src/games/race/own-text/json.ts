import { InputError } from '../../../common/errors.ts';
import { counted } from '../../../common/text.ts';
import { fieldsOf, isRecord, parseJson } from '../../../content/json.ts';
import type { OwnFile, Reading } from './formats.ts';

const LISTS = ['words', 'quotes', 'passages', 'texts', 'sentences'];
const TEXT_FIELDS = ['text', 'quote', 'content', 'passage', 'word'];
const WORDS_IN_A_PASSAGE = 25;

function listIn({ text, fileName }: OwnFile): unknown[] | undefined {
  if (!/^\s*[[{]/.test(text) && !/\.json$/i.test(fileName)) return undefined;
  try {
    const data = parseJson(text, fileName);
    const fields = isRecord(data) ? fieldsOf(data) : {};
    return [data, ...LISTS.map((name) => fields[name])].find(Array.isArray);
  } catch (error) {
    // Other JSON is typed as code, where comments and the like do no harm.
    const namesAList = new RegExp(`"(${LISTS.join('|')})"\\s*:\\s*\\[`, 'i').test(text);
    if (!(error instanceof InputError) || (namesAList && /\.(json|txt)$/i.test(fileName))) throw error;
    return undefined;
  }
}

function textOf(item: unknown): string | undefined {
  const fields = isRecord(item) ? fieldsOf(item) : {};
  const text = [item, ...TEXT_FIELDS.map((name) => fields[name])].find((value) => typeof value === 'string');
  return text?.replace(/\s+/g, ' ').trim() || undefined;
}

/** A list of words or of quotes, bare or under a name. */
export function jsonReading(file: OwnFile): Reading | undefined {
  const items = listIn(file)?.map(textOf) ?? [];
  const texts = items.filter((text) => text !== undefined);
  if (texts.length === 0) return undefined;
  if (texts.length < items.length) {
    const count = counted(items.length - texts.length, 'item');
    file.findings.warnings.push(`item ${items.indexOf(undefined) + 1}: it has no text. Left out for that: ${count}.`);
  }
  // Word lists hold the odd phrase, and Chinese or Japanese quotes hold no spaces.
  const isWord = (text: string): boolean => !/[ 。]/.test(text);
  if (texts.filter(isWord).length <= texts.length / 2) return { readAs: 'quotes in JSON', content: texts.join('\n\n') };
  const content = texts.map((word, index) => word + ((index + 1) % WORDS_IN_A_PASSAGE === 0 ? '\n\n' : ' ')).join('');
  return { readAs: 'words in JSON', content };
}
