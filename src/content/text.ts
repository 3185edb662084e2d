import { chardet } from 'jschardet';
import { EmptyFileError, InputError } from '../common/errors.ts';

/**
 * The encodings besides UTF-8, by the detector's names, with TextDecoder's. A few accents fit several of them about
 * equally, so the detector's confidence is weighted: without that, "Ibáñez" is taken for Polish and "Ayşe" for Icelandic.
 * A confidence under `least` is ignored, as sums with × and ÷ look a little like Russian or Greek.
 */
const ENCODINGS: Record<string, { label: string; weight: number; least?: number }> = {
  'utf-8-sig': { label: 'utf-8', weight: 1 },
  'utf-16': { label: 'utf-16le', weight: 1 },
  'utf-16-le': { label: 'utf-16le', weight: 1 },
  'utf-16-be': { label: 'utf-16be', weight: 1 },
  cp1252: { label: 'windows-1252', weight: 1 },
  cp1254: { label: 'windows-1254', weight: 1.5 },
  cp1250: { label: 'windows-1250', weight: 0.4 },
  cp1251: { label: 'windows-1251', weight: 0.4, least: 0.04 },
  cp1253: { label: 'windows-1253', weight: 0.4, least: 0.04 },
  'mac-roman': { label: 'macintosh', weight: 0.4 },
  cp932: { label: 'shift_jis', weight: 0.4 },
};

/** The least confidence that counts for any encoding. */
const NOISE = 0.005;

// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const BINARY_BYTES = /[\x00-\x06\x0e-\x19\x1c-\x1f]/g;

const AS_TEXT = 'Save it as plain text (UTF-8).';
const AS_TABLE = 'Save it as CSV (UTF-8), or as .xlsx.';
const COPY_OUT = 'Copy its text into a file, and save that as plain text (UTF-8).';

const ZIP = 'PK\x03\x04';
const OLD_OFFICE = '\xd0\xcf\x11\xe0';
const utf16 = (name: string): string => [...name].join('\0');

/** A file is of the first kind whose `start` it begins with, and whose `holds` it has somewhere. */
const OTHER_FORMATS: { start: string; holds?: string; name: string; advice: string }[] = [
  { start: '{\\rtf', name: 'rich text (RTF)', advice: AS_TEXT },
  { start: '%PDF-', name: 'a PDF', advice: COPY_OUT },
  { start: ZIP, holds: 'word/document', name: 'a Word document', advice: AS_TEXT },
  { start: ZIP, holds: 'xl/workbook.bin', name: 'a binary Excel workbook', advice: AS_TABLE },
  { start: ZIP, holds: 'ppt/presentation', name: 'a PowerPoint presentation', advice: COPY_OUT },
  { start: ZIP, holds: 'opendocument.text', name: 'an OpenDocument text', advice: AS_TEXT },
  { start: ZIP, holds: 'opendocument.spreadsheet', name: 'an OpenDocument spreadsheet', advice: AS_TABLE },
  { start: ZIP, holds: 'application/epub', name: 'an EPUB book', advice: COPY_OUT },
  { start: ZIP, holds: 'Index/Document.iwa', name: 'from Pages or Numbers', advice: 'Export it as plain text or CSV.' },
  { start: ZIP, name: 'a binary file, a ZIP archive', advice: 'Save it as CSV or plain text, or unpack it.' },
  { start: OLD_OFFICE, holds: utf16('WordDocument'), name: 'a Word document', advice: AS_TEXT },
  { start: OLD_OFFICE, holds: utf16('Workbook'), name: 'an Excel workbook of the old kind', advice: AS_TABLE },
  { start: OLD_OFFICE, holds: utf16('EncryptedPackage'), name: 'locked with a password', advice: 'Save it without.' },
  { start: OLD_OFFICE, name: 'a Word, Excel or other Office file', advice: 'Save it as CSV or plain text.' },
  { start: '<?xml', holds: 'progid="Word.Document"', name: 'a Word document', advice: AS_TEXT },
  { start: '<?xml', holds: 'progid="Excel.Sheet"', name: 'an Excel workbook', advice: AS_TABLE },
  { start: '\x1f\x8b', name: 'a gzip archive', advice: 'Unpack it first.' },
  { start: '\x89PNG', name: 'a PNG picture', advice: 'The game reads only text.' },
  { start: '\xff\xd8\xff', name: 'a JPEG picture', advice: 'The game reads only text.' },
];

/**
 * A user's file as text with `\n` line ends, whatever its encoding. Throws an InputError that names the cause if it is
 * not text. `language` is the code of the language that the user says it is in, such as "tr".
 */
export function textOfFile(bytes: Uint8Array, fileName: string, language?: string): string {
  refuseOtherFormats(bytes, fileName);
  const text = withoutFence(cleaned(decode(bytes, fileName, language), fileName));
  if (text.trim() === '') throw new EmptyFileError(`${fileName} is empty.`);
  return text;
}

export function isWorkbook(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, ZIP.length) === ZIP && bytes.includes('xl/workbook.xml');
}

function refuseOtherFormats(bytes: Uint8Array, fileName: string): void {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const head = buffer.toString('latin1', 0, 64).replace(/^(\xef\xbb\xbf)?[ \t\r\n]*/, '');
  const format = OTHER_FORMATS.find(({ start, holds = '' }) => head.startsWith(start) && buffer.includes(holds));
  if (format) throw new InputError(`${fileName} is ${format.name}, not plain text. ${format.advice}`);
}

function decode(bytes: Uint8Array, fileName: string, language: string | undefined): string {
  // Valid UTF-8 needs no guess, and the detector would take a list that begins with "BMW" for a picture.
  const utf8 = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const isUtf8 = Buffer.from(utf8).equals(bytes);
  // UTF-16 can pass for UTF-8 with a NUL after each letter. A stray NUL is damage, which the detector takes for UTF-16.
  const mayBeUtf16 = (utf8.match(/\0/g)?.length ?? 0) > bytes.length / 10;
  if (isUtf8 && !mayBeUtf16) return utf8;
  const label = detectEncoding(bytes, language, mayBeUtf16);
  if (label === 'utf-8' && !isUtf8) {
    throw new InputError(
      `${fileName}, line ${lineAt(utf8, utf8.indexOf('\ufffd'))}: the file says it is UTF-8, but this line is not. Save it as UTF-8.`,
    );
  }
  // Streaming avoids a shortcut in some Node versions that reads Windows-1252 as Latin-1.
  return new TextDecoder(label).decode(bytes, { stream: true });
}

function detectEncoding(bytes: Uint8Array, language: string | undefined, mayBeUtf16: boolean): string {
  const isTurkish = language === 'tr';
  const includeEncodings = Object.keys(ENCODINGS)
    .filter((name) => !isTurkish || /^utf|1254/.test(name))
    .filter((name) => mayBeUtf16 || !/^utf-16-/.test(name));
  // Without `maxBytes` it looks only at the start, and misses a late accent.
  const options = { includeEncodings, maxBytes: bytes.length, ignoreThreshold: true, compatNames: false };
  const [best] = chardet
    .detectAll(bytes, { ...options, noMatchEncoding: 'cp1254' })
    .flatMap(({ encoding, confidence }) => {
      const known = ENCODINGS[encoding ?? ''];
      return known && confidence >= (known.least ?? NOISE)
        ? { label: known.label, score: confidence * known.weight }
        : [];
    })
    .sort((one, other) => other.score - one.score);
  // Turkish has none of these letters, so a file with one of them and a ð or ý is Icelandic or Czech.
  if (best?.label === 'windows-1254' && !isTurkish && /[áíóúæ]/i.test(Buffer.from(bytes).toString('latin1')))
    return 'windows-1252';
  // The detector has one name for both orders of UTF-16 with a byte-order mark.
  if (best?.label === 'utf-16le' && bytes[0] === 0xfe) return 'utf-16be';
  return best?.label ?? (isTurkish ? 'windows-1254' : 'windows-1252');
}

const lineAt = (text: string, index: number): number => text.slice(0, index).split(/\r\n?|\n/).length;

function cleaned(text: string, fileName: string): string {
  if ((text.match(BINARY_BYTES)?.length ?? 0) > text.length / 50)
    throw new InputError(`${fileName} is a binary file, not text.`);
  // Joined files carry byte-order marks inside, and old DOS tools end a file with Ctrl-Z.
  const plain = text
    .replaceAll('\ufeff', '')
    .replaceAll('\x1a', '')
    .replace(/\r+\n|\r|[\u0085\u2028\u2029]/g, '\n');
  if (plain.includes('\0')) {
    const line = lineAt(plain, plain.indexOf('\0'));
    throw new InputError(`${fileName}, line ${line}: there is a NUL byte, so this is a binary or damaged file.`);
  }
  return plain.normalize('NFC');
}

/** Text copied from a chat or a web page often comes inside a Markdown fence. Line numbers stay as they were. */
function withoutFence(text: string): string {
  const opening = /^(\s*)```\w* *(?=\n)/.exec(text);
  const rest = text.slice(opening?.[0].length).trimEnd();
  return opening && rest.endsWith('\n```') ? `${opening[1]}${rest.slice(0, -3)}` : text;
}
