const AS_TEXT = 'Save it as plain text (UTF-8).';
const AS_CSV = 'Save it as CSV (UTF-8).';
const COPY_OUT = 'Copy its text into a file, and save that as plain text (UTF-8).';

const ZIP = 'PK\x03\x04';
const OLD_OFFICE = '\xd0\xcf\x11\xe0';
const utf16 = (name: string): Buffer => Buffer.from(name, 'utf16le');

/** A file is of the first kind whose `start` it begins with, and whose `holds` it has somewhere. */
const KINDS: { start: string; holds?: string | Buffer; name: string; advice: string }[] = [
  { start: '{\\rtf', name: 'rich text (RTF)', advice: AS_TEXT },
  { start: '%PDF-', name: 'a PDF', advice: COPY_OUT },
  { start: ZIP, holds: 'word/document', name: 'a Word document', advice: AS_TEXT },
  { start: ZIP, holds: 'xl/workbook', name: 'an Excel workbook', advice: AS_CSV },
  { start: ZIP, holds: 'ppt/presentation', name: 'a PowerPoint presentation', advice: COPY_OUT },
  { start: ZIP, holds: 'opendocument.text', name: 'an OpenDocument text', advice: AS_TEXT },
  { start: ZIP, holds: 'opendocument.spreadsheet', name: 'an OpenDocument spreadsheet', advice: AS_CSV },
  { start: ZIP, holds: 'application/epub', name: 'an EPUB book', advice: COPY_OUT },
  { start: ZIP, holds: 'Index/Document.iwa', name: 'from Pages or Numbers', advice: 'Export it as plain text or CSV.' },
  { start: ZIP, name: 'a binary file, a ZIP archive', advice: 'Save it as CSV or plain text, or unpack it.' },
  { start: OLD_OFFICE, holds: utf16('WordDocument'), name: 'a Word document', advice: AS_TEXT },
  { start: OLD_OFFICE, holds: utf16('Workbook'), name: 'an Excel workbook', advice: AS_CSV },
  { start: OLD_OFFICE, name: 'a Word, Excel or other Office file', advice: 'Save it as CSV or plain text.' },
  { start: '<?xml', holds: 'progid="Word.Document"', name: 'a Word document', advice: AS_TEXT },
  { start: '<?xml', holds: 'progid="Excel.Sheet"', name: 'an Excel workbook', advice: AS_CSV },
  { start: '\x1f\x8b', name: 'a gzip archive', advice: 'Unpack it first.' },
  { start: '\x89PNG', name: 'a PNG picture', advice: 'The game reads only text.' },
  { start: '\xff\xd8\xff', name: 'a JPEG picture', advice: 'The game reads only text.' },
];

/** For a file in a well-known format other than plain text: what it is and what to do, to follow "FILE is". */
export function describeOtherFormat(bytes: Buffer): string | undefined {
  const head = bytes.toString('latin1', 0, 64).replace(/^(\xef\xbb\xbf)?[ \t\r\n]*/, '');
  const kind = KINDS.find(({ start, holds }) => head.startsWith(start) && (!holds || bytes.includes(holds)));
  return kind && `${kind.name}, not plain text. ${kind.advice}`;
}
