import { InputError } from '../../common/errors.ts';
import { plainLines } from '../../common/text.ts';
import { Findings } from '../../content/faults.ts';
import { codePassages, prosePassages } from './own-text/blocks.ts';
import { FORMATS, type Reading } from './own-text/formats.ts';
import { withPlainForms } from './plain-forms.ts';

const TAB = '    ';

const typeable = (text: string): string =>
  withPlainForms(plainLines(text.replaceAll('\t', TAB).replaceAll('\f', '\n\n')));

export interface PassageFile {
  passages: string[];
  /** Such as "prose" or "Markdown". */
  readAs: string;
}

export function readPassageFile(text: string, fileName: string, findings = new Findings()): PassageFile {
  let reading: Reading | undefined;
  for (const format of FORMATS) reading ??= format({ text, fileName, findings });
  const { readAs, content, isCode } = reading ?? { readAs: 'prose', content: text };
  const passages = (isCode ? codePassages : prosePassages)(typeable(content));
  if (passages.length === 0) throw new InputError(`${fileName}, read as ${readAs}, has nothing in it to type.`);
  return { passages, readAs };
}

export function parsePassages(text: string, fileName: string): string[] {
  return readPassageFile(text, fileName).passages;
}

/** One passage from elsewhere, made safe to show and possible to type. Line ends make it code. */
export function cleanPassage(text: string): string {
  const [passage] = (text.trim().includes('\n') ? codePassages : prosePassages)(typeable(text));
  if (!passage) throw new InputError('The text has nothing in it to type.');
  return passage;
}
