import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/common/errors.ts';
import { readClassList } from '../../src/server/class-list.ts';

const read = (text) => readClassList(Buffer.from(text));
const CLASS = ['Ada Lovelace', "Ben O'Brien", 'Zoë Roy'];

test.each([
  "Ada Lovelace\nBen O'Brien\nZoë Roy",
  "Name\r\nAda  Lovelace \r\n\r\nBen O'Brien\r\nZoë Roy\r\n",
  "Class 4B\n\nAda Lovelace\nBen O'Brien\nZoë Roy\n",
  "# spring\nFront row:\nAda Lovelace\nBen O'Brien\nBack row:\nZoë Roy\n",
  "1. Ada Lovelace\n2. Ben O'Brien\n3. Zoë Roy\n",
  "1,Ada Lovelace\n2,Ben O'Brien\n3,Zoë Roy\n",
  "Ada Lovelace,,\nBen O'Brien,,\n,,\nZoë Roy,,\n",
  "Mrs Day's set,\n\nNo.,Student's name\n1,Ada Lovelace\n2,Ben O'Brien\n3,Zoë Roy\nTotal,3\n",
  "Last Name;First Name;Class\nLovelace;Ada;4b\nO'Brien;Ben;4b\nRoy;Zoë;4b\n",
  "Name\tSurname\nAda\tLovelace\nBen\tO'Brien\nZoë\tRoy\n",
  "Name;Vorname\nLovelace;Ada\nO'Brien;Ben\nRoy;Zoë\n",
  "username,firstname,lastname\n,Ada,Lovelace\n,Ben,O'Brien\n,Zoë,Roy\n",
  "Full name,Surname,Parent name\nAda Lovelace,Lovelace,Anne\nBen O'Brien,O'Brien,Pat\nZoë Roy,Roy,Sam\n",
])('%j is the class', (text) => {
  expect(read(text)).toEqual(CLASS);
});

test.each([
  ['First name,Last name,User name\nAda,Lovelace,alove\nBen,Roy,20417', ['alove', '20417']],
  ['"Lovelace, Ada"\n"O\'Brien, Ben"', ['Lovelace, Ada', "O'Brien, Ben"]],
  ['Lovelace, Ada\nRoy, Ben', ['Lovelace, Ada', 'Roy, Ben']],
  ['Student,ID\n"Lovelace, Ada",1\n"King, Martin, Jr",2', ['Lovelace, Ada', 'King, Martin, Jr']],
  ['Group 1\nGroup 2', ['Group 1', 'Group 2']],
  ['Ada\nCount Basie', ['Ada', 'Count Basie']],
  ['Ada', ['Ada']],
])('%j gives %j', (text, names) => {
  expect(read(text)).toEqual(names);
});

test('a list saved by Excel or Notepad keeps its accents', () => {
  const text = `Name\r\n${CLASS.join('\r\n')}\r\n`;
  for (const bytes of [Buffer.from(text, 'latin1'), Buffer.from(`\ufeff${text}`, 'utf16le')])
    expect(readClassList(bytes)).toEqual(CLASS);
});

test.each([
  ['Lovelace,Ada\nRoy,Ben', 'line 1: more than one column may hold the names'],
  ['Ada, Ben, Cy', 'line 1: more than one column'],
  ['Ada\nBen\nCy,Di', 'line 3: "Cy,Di" may be more than one name'],
  ['Ada\n\nBen\nCy', 'line 1: "Ada" may be a title or a name'],
  ['Class 4B\nAda\nBen', 'line 1: "Class 4B" may be a title or a name'],
  ['Name,Class\nLovelace, Ada,4b', 'line 2: there are more cells than columns'],
  ['Username,Name\nalove,Ada\n,Ben', 'line 3: this row has no name'],
  ['Surname,Class\nRoy,4b', 'line 1: no column headed Username, Name or First name'],
  ['Legal name,Preferred name\nBenjamin,Ben', 'line 1: columns 1 and 2 may each hold the names'],
  ['Ada\nBen\nAda', 'line 3: "Ada" is also on line 1'],
  ['Ada\n"Ben\nCy', 'line 2: a quote'],
  ['Ada\n"Ben\nCy"', 'line 2: "Ben Cy" may be more than one name'],
  ['Name\n', 'holds no names'],
  ['\n', 'is empty'],
  ['PK\x03\x04xl/workbook.xml', 'Save it as CSV'],
])('%j is refused: %s', (text, message) => {
  expect(() => read(text)).toThrow(InputError);
  expect(() => read(text)).toThrow(message);
});

test('any names come back from a spreadsheet, whatever its delimiter and the place of their column', () => {
  const part = fc.constantFrom('Ada', "O'Brien", 'Zoë', 'de la Cruz', 'Ayşe', 'Li', 'Lee-Roy');
  const name = fc.tuple(part, fc.constantFrom(' ', ', '), part).map((parts) => parts.join(''));
  const lists = fc.uniqueArray(name, { minLength: 1 });
  const property = fc.property(lists, fc.constantFrom(',', ';', '\t'), fc.nat(2), (names, delimiter, at) => {
    const rows = [
      ['Class', 'Mark'].toSpliced(at, 0, 'Name'),
      ...names.map((each) => ['4b', '7'].toSpliced(at, 0, each)),
    ];
    expect(read(stringify(rows, { delimiter }))).toEqual(names);
  });
  fc.assert(property);
});
