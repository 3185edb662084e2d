/**
 * The records of CSV in which every quote is where the standard puts it, or nothing for any other text. Most files are
 * like this, and the full parser takes several times as long over a large one.
 */
export function regularRecords(text: string, delimiter: string): string[][] | undefined {
  const separator = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const cell = new RegExp(`(?:"([^"]*(?:""[^"]*){0,1000})"|([^"\\n${separator}]*))([\\n${separator}]|$)`, 'y');
  const records: string[][] = [];
  let record: string[] = [];
  for (let end: string | undefined; end !== ''; ) {
    const match = cell.exec(text);
    if (!match) return undefined;
    record.push(match[2] ?? (match[1] as string).replaceAll('""', '"'));
    end = match[3];
    if (end === delimiter) continue;
    records.push(record);
    record = [];
  }
  return records;
}
