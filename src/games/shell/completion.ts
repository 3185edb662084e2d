// What Tab does at the prompt.
import type { Manual } from './manual.ts';
import { absolute, isFolder, type World, withoutTilde } from './world.ts';

interface Completion {
  /** To add at the cursor. */
  added: string;
  /** When nothing can be added, the names that it could be. */
  choices: string[];
}

/** The word at the end of a line: in an open quote, or else plain with its escapes. */
const LAST_WORD = /^((?:\\.|"[^"]*"|'[^']*'|[^\\"'])*?)(?:(["'])([^"']*)|((?:\\.|[^\s\\"'|;&<>()=])*))$/;
const AT_COMMAND = /(^|[|;&(]|\b(man|which|type|xargs|do|then|else))\s*$/;

/** Folders end in `/`. */
function namesIn(folder: string, { files }: World): string[] {
  if (files[folder] && (files[folder].mode & 0o400) === 0) return [];
  const start = folder.replace(/\/?$/, '/');
  const names = Object.keys(files).flatMap((path) => {
    const [name, ...deeper] = path.slice(start.length).split('/');
    return path.startsWith(start) ? name + (deeper.length > 0 || isFolder(files[path]) ? '/' : '') : [];
  });
  return [...new Set(names)];
}

function sharedStart(names: readonly string[]): string {
  const [first = '', ...others] = names;
  const letters = [...first];
  const end = letters.findIndex((_, index) =>
    others.some((name) => !name.startsWith(letters.slice(0, index + 1).join(''))),
  );
  return end < 0 ? first : letters.slice(0, end).join('');
}

export function complete(line: string, world: World, manual: Manual): Completion {
  const [, before = '', quote = '', inQuote, plain = ''] = LAST_WORD.exec(line) ?? [];
  const word = inQuote ?? plain.replace(/\\(.)/g, '$1');
  const begun = word.slice(word.lastIndexOf('/') + 1);
  const folder = absolute(world.shell.folder, withoutTilde(word.slice(0, word.length - begun.length)));
  const isCommand = AT_COMMAND.test(before) && word === begun && word !== '';
  const choices = (isCommand ? [...manual.keys()] : namesIn(folder, world))
    .filter((name) => name.startsWith(begun) && (begun !== '' || !name.startsWith('.')) && !/\p{C}/u.test(name))
    .filter((name) => name.endsWith('/') || !/\b(cd|rmdir)\s+$/.test(before))
    .sort();
  const rest = sharedStart(choices).slice(begun.length);
  const end = choices.length === 1 && !choices[0]?.endsWith('/') ? `${quote} ` : '';
  const added = (quote ? rest : rest.replace(/[\s"'`$&|;<>()*?[\]{}\\!#]/g, '\\$&')) + end;
  return { added, choices: added === '' && choices.length > 1 ? choices : [] };
}
