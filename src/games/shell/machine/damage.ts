// Says what a line has destroyed, and why, as a real shell never would.
import { counted, truncate } from '../../../common/text.ts';
import { visible } from '../output.ts';
import { baseName, type Entry, shortPath, type World } from '../world.ts';
import { isJudged } from './judge.ts';

/** These put a file's text away safely, or change it on purpose. */
const KEEPS_TEXT = /^\s*(git (switch|checkout|merge|stash|revert|commit|mv)|gzip|gunzip|nano|sed +-i)\b[^;&|>]*$/;

function named(paths: readonly string[], folder: string): string {
  const first = truncate(visible(shortPath(paths[0] ?? '', folder)), 24);
  return paths.length === 1 ? first : `${first} and ${counted(paths.length - 1, 'other file')}`;
}

/** `wanted` is what the task's answer leaves, so that what it removes too is no damage. */
export function damageOf(text: string, before: World, after: World, wanted?: World): string | undefined {
  const hasHistory = ({ files }: World): boolean => Object.keys(files).some((path) => path.endsWith('/.git'));
  if (hasHistory(before) && !hasHistory(after)) return 'That deleted .git, and the whole history with it.';
  const written = Object.entries(after.files).flatMap(([path, entry]) =>
    before.files[path] === entry ? [] : (entry.bytes ?? []),
  );
  const isLost = (path: string, { bytes }: Entry): boolean => {
    const [now, goal] = [after.files[path]?.bytes, wanted?.files[path]?.bytes];
    if (!bytes || now === bytes || !isJudged(path, { ignore: [] }) || written.some((each) => each.includes(bytes)))
      return false;
    if (!wanted) return now === '' || !KEEPS_TEXT.test(text);
    const isWantedStill = Object.values(wanted.files).some((entry) => entry.bytes?.includes(bytes));
    return (
      now !== goal && (now === '' || (isWantedStill && !/^\s*(g(un)?zip|git (switch|checkout|stash))\b/.test(text)))
    );
  };
  const lost = Object.entries(before.files).flatMap(([path, entry]) => (isLost(path, entry) ? path : []));
  const deleted = lost.filter((path) => !after.files[path]);
  const { folder } = before.shell;
  if (deleted.length > 0) {
    const [, wildcard, stray] = /(\S*\*) +(\.\w+)(\s|$)/.exec(text) ?? [];
    const why = wildcard
      ? `The space makes two names of ${truncate(wildcard, 14)} and ${stray}, and the first matches every file.`
      : 'A real shell has no bin.';
    return `That deleted ${named(deleted, folder)}. ${why}`;
  }
  const [path] = lost;
  if (path === undefined) return undefined;
  const name = named(lost, folder);
  const isRedirected = /(?<!>)>(?![>&])/.test(text) && text.slice(text.indexOf('>')).includes(baseName(path));
  if (isRedirected && text.split(baseName(path)).length > 2) {
    return `The > emptied ${name} before the command could read it. Write to another name, or use sed -i.`;
  }
  return isRedirected
    ? `The > threw away what was in ${name}. >> would have added to it.`
    : `That replaced what was in ${name}.`;
}
