import { strToU8, zipSync } from 'fflate';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function cellXml(value, address) {
  if (value === '') return '';
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  if (value instanceof Date) return `<c r="${address}" t="d"><v>${value.toISOString()}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
}

function rowXml(cells, index) {
  const xml = cells.map((value, column) => cellXml(value, `${String.fromCharCode(65 + column)}${index + 1}`));
  return `<row r="${index + 1}">${xml.join('')}</row>`;
}

/** An .xlsx file. Each sheet, by its name, is a list of rows or their XML. */
export function workbook(sheets) {
  const names = Object.keys(sheets);
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (xml) => names.map(xml).join('');
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><sheets>${each((name, at) => `<sheet name="${name}" r:id="s${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="s${at}" Type="${relations}/worksheet" Target="worksheets/${at}.xml"/>`)}</Relationships>`,
  };
  for (const [at, name] of names.entries()) {
    const rows = typeof sheets[name] === 'string' ? sheets[name] : sheets[name].map(rowXml).join('');
    files[`xl/worksheets/${at}.xml`] = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  }
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]))));
}
