import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readChapters } from '../../../src/games/race/shell-course/chapters.ts';
import { faultIn, outlineOf } from '../../../src/games/race/shell-course/judge.ts';
import { library } from '../../../src/storage/library.ts';

const commands = readChapters(library).flatMap((chapter) => chapter.commands);
const taught = (line) => commands.find(({ command }) => command === line);

test.each([
  ['ls -a', '  ls   --all ./ '],
  ['ls logs', 'ls ./logs/'],
  ['cd ..', 'cd ../'],
  ['cat welcome.txt', 'less welcome.txt'],
  ['head -n 3 diary.txt', 'head -3 diary.txt'],
  ['head -n 3 diary.txt', 'head diary.txt --lines=3'],
  ['head -n 3 diary.txt', 'cat diary.txt|head -n3'],
  ['cp -r logs backup', 'cp -R logs backup'],
  ['touch "to do.txt"', 'touch to\\ do.txt'],
  ['echo "Sandy paws" >> case.txt', 'echo Sandy paws>>case.txt'],
  ['sort lost.txt | uniq -c | sort -nr', 'sort <lost.txt | uniq -c | sort -r -n'],
  ["grep '^Fri' diary.txt", 'grep ^Fri diary.txt'],
  ['cut -d, -f2 timetable.csv', 'cut -f 2 -d "," timetable.csv'],
  ['tr a-z A-Z < crew.txt', "cat crew.txt | tr 'a-z' 'A-Z'"],
  ["awk '{print $2}' parcels.txt", "awk '{ print $2; }' parcels.txt"],
  ["find . -name '*.log'", 'find -name \\*.log'],
  ['echo $town', 'echo "$town"'],
  ['echo $?', 'echo "$?"'],
  ["echo 'Fare: $5'", 'echo "Fare: \\$5"'],
  ['echo "Lost: $(wc -l < lost.txt)"', 'echo Lost: $(wc -l <lost.txt)'],
  ['echo $((6 * 7))', 'echo $((6*7))'],
  ['cd logs; ls; cd ..', 'cd logs;ls;cd ..;'],
  ['git commit -am "Solve it"', "git commit -m 'Solve it' -a"],
])('for %s, %s is accepted', (command, answer) => {
  expect(faultIn(answer, taught(command))).toBeUndefined();
});

test.each([
  ['pwd', '$ pwd', 'prompt'],
  ['pwd', 'constructor', 'not a way'],
  ['ls -F', 'ls -f', 'Capitals'],
  ['cd ..', 'cd..', 'spaces'],
  ['cat welcome.txt', 'cat welcome.txt/', 'Yes to cat'],
  ['cp diary.txt spare.txt', 'cp spare.txt diary.txt', 'Yes to cp'],
  ['touch "to do.txt"', 'touch to do.txt', 'quotes'],
  ['touch "to do.txt"', 'touch "to do.txt', 'never closed'],
  ['rm attic/*.tmp', 'rm attic/* .tmp', 'spaces'],
  ['ls *.csv', "ls '*.csv'", 'quotes'],
  ['echo "Sandy paws" >> case.txt', 'echo "Sandy paws" > case.txt', 'Yes to echo'],
  ['cat dog.txt 2> errors.txt', 'cat dog.txt 2 > errors.txt', 'spaces'],
  ["grep -E 'fish|sand' diary.txt", 'grep -E fish|sand diary.txt', 'quotes'],
  ['tr a-z A-Z < crew.txt', 'tr a-z A-Z crew.txt', 'Yes to tr'],
  ["sed 's/cat/tiger/' welcome.txt", "sed 's/cat/tiger' welcome.txt", 'Yes to sed'],
  ["sed -i 's/Sandy/Very sandy/' case.txt", "cat case.txt | sed -i 's/Sandy/Very sandy/'", 'not a way'],
  ["awk '{print $2}' parcels.txt", 'awk "{print $2}" parcels.txt', 'quotes'],
  ["find . -name '*.log'", 'find . -name *.log', 'quotes'],
  ["find . -name '*.old' -delete", "find . -delete -name '*.old'", 'Yes to find'],
  ['town=Saltby', 'town = Saltby', 'spaces'],
  ["echo 'Fare: $5'", 'echo "Fare: $5"', 'quotes'],
  ['echo coach{1..3}', 'echo "coach{1..3}"', 'quotes'],
  ['mkdir post && cp case.txt post', 'mkdir post; cp case.txt post', 'Yes to mkdir'],
  ['tar -czf logs.tar.gz logs', 'tar -cfz logs.tar.gz logs', 'Yes to tar'],
  ['sleep 600 &', 'sleep 600', 'Yes to sleep'],
  ['kill %1', 'kill 1', 'Yes to kill'],
  ['ls', 'ls |', 'Yes to ls'],
])('for %s, %s is refused', (command, answer, reason) => {
  expect(faultIn(answer, taught(command))).toContain(reason);
});

test('every listed answer is accepted, and no hint is an answer', () => {
  for (const each of commands) {
    for (const line of [each.command, ...(each.same ?? []), ...(each.similar ?? [])]) {
      expect(faultIn(line, each), line).toBeUndefined();
    }
    expect(faultIn(outlineOf(each), each), each.command).toBeDefined();
  }
});

test('a command with anything more piped or joined to it is refused', () => {
  const noise = fc.string({ unit: fc.constantFrom(...' \'"\\$(){}|&;<>*-=./a2'), maxLength: 30 });
  fc.assert(
    fc.property(fc.constantFrom(...commands), noise, (each, text) => {
      expect(faultIn(`${each.command} && rm ${text}`, each)).toBeDefined();
    }),
  );
});
