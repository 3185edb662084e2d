// The rights of a file, as chmod takes them and ls shows them.
import { type Entry, isFolder } from '../world.ts';
import { type Command, CommandError, cannot } from './call.ts';

export const rightsText = (mode: number): string =>
  [...'rwxrwxrwx'].map((letter, index) => (mode & (0o400 >> index) ? letter : '-')).join('');

const WHO: Record<string, number> = { u: 0o700, g: 0o070, o: 0o007, a: 0o777 };
const RIGHTS: Record<string, number> = { r: 0o444, w: 0o222, x: 0o111 };
/** What a clause that names nobody may change, under the usual umask. */
const UNMASKED = 0o755;

function modeAfter(rights: string, entry: Entry): number {
  if (/^[1-7][0-7]{3}$|[-+=][rwxX]*[ugost]/.test(rights)) throw cannot(`use the rights ${rights}`);
  if (!/^0?[0-7]{1,3}$|^([ugoa]*([-+=][rwxX]*)+(,|$))+$/.test(rights))
    throw new CommandError(`invalid mode: '${rights}'`);
  if (/^[0-7]+$/.test(rights)) return Number.parseInt(rights, 8);
  let { mode } = entry;
  for (const clause of rights.split(',')) {
    const who = [...(/^[ugoa]*/.exec(clause)?.[0] ?? '')].reduce((bits, letter) => bits | (WHO[letter] ?? 0), 0);
    for (const [, sign, letters = ''] of clause.matchAll(/([-+=])([rwxX]*)/g)) {
      const named = letters.replaceAll('X', isFolder(entry) || mode & 0o111 ? 'x' : '');
      const bits = [...named].reduce((all, letter) => all | (RIGHTS[letter] ?? 0), 0) & (who || UNMASKED);
      mode = sign === '-' ? mode & ~bits : bits | (sign === '+' ? mode : mode & ~(who || 0o777));
    }
  }
  return mode;
}

export const chmod: Command = (call) => {
  const isDeep = (arg: string): boolean => arg === '-R' || arg === '--recursive';
  const [rights, ...names] = call.args.filter((arg) => !isDeep(arg) && arg !== '--');
  if (rights === undefined || names.length === 0) throw new CommandError('missing operand');
  const change = (name: string): void => {
    const entry = call.entry(name, `cannot access '${name}'`);
    if (!entry) return;
    call.attempt(`changing permissions of '${name}'`, () =>
      call.files.alter(call.path(name), { mode: modeAfter(rights, entry) }),
    );
  };
  for (const name of names) {
    if (call.args.some(isDeep)) call.walk(name, change);
    else change(name);
  }
};
