import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Notices that a package owes but does not ship, as NAME.txt. A scope is a subfolder. */
const ADDED_NOTICES = 'scripts/bundle/notices';

const LICENCE_FILE = /^((mit|un)-?)?(licen[cs]e|copying|copyright|notice)/i;
const COMMENT = /^[ \t]*\/\*[\s\S]*?\*\/|(^[ \t]*\/\/.*\r?\n)+/gm;
const COPYRIGHT_LINE = /(copyright\b|\(c\) |© ).*/gi;

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');
const packageFolderOf = (path: string): string | undefined => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];

/** Code that a package borrowed has its notice in a comment, which the bundler removes. Each holder is given once. */
function noticesInComments(sources: readonly string[], known: string): string[] {
  const found: string[] = [];
  for (const comment of sources.flatMap((source) => source.match(COMMENT) ?? [])) {
    const isNew = (line: string): boolean => ![known, ...found].some((text) => text.includes(line.trim()));
    if (comment.match(COPYRIGHT_LINE)?.some(isNew)) found.push(comment.trim());
  }
  return found;
}

/** A package's part of the file, or what must be done before it can have one. */
function sectionFor(root: string, folder: string, inputs: readonly string[]): { text: string } | { problem: string } {
  const { name, version, license, licenses } = JSON.parse(read(root, folder, 'package.json'));
  const licence = license?.type ?? license ?? licenses?.[0]?.type ?? 'licence not named in its manifest';
  const added = `${ADDED_NOTICES}/${name}.txt`;
  const texts = readdirSync(join(root, folder), { withFileTypes: true })
    .filter((file) => file.isFile() && LICENCE_FILE.test(file.name))
    .map((file) => join(folder, file.name))
    .concat(existsSync(join(root, added)) ? added : [])
    .map((path) => read(root, path).trim())
    .filter((text) => text !== '');
  const heading = `${name} ${version} (${licence})`;
  if (texts.length === 0) {
    return {
      problem:
        `${heading} is shipped with the game, but has no licence file.\n` +
        `Create ${added} with its copyright holder and the full text of its licence. ` +
        `Look for both in the readme and package.json in ${folder}.`,
    };
  }
  const sources = inputs.filter((input) => packageFolderOf(input) === folder).map((input) => read(root, input));
  const borrowed = noticesInComments(sources, texts.join('\n'));
  return { text: [`${heading}\n${'='.repeat(heading.length)}`, ...texts, ...borrowed].join('\n\n') };
}

/**
 * The notices of every package that has a file among the bundle's `inputs`, and of the `dataPackages` that the word
 * lists are made from. Throws if one has none.
 */
export function licencesText(root: string, inputs: readonly string[], dataPackages: readonly string[]): string {
  const bundled = inputs.flatMap((input) => packageFolderOf(input) ?? []);
  const folders = [...new Set([...bundled, ...dataPackages.map((name) => `node_modules/${name}`)])].sort();
  const sections = folders.map((folder) => sectionFor(root, folder, inputs));
  const problems = sections.flatMap((section) => ('problem' in section ? section.problem : []));
  if (problems.length > 0) throw new Error(problems.join('\n\n'));
  return `${sections.flatMap((section) => ('text' in section ? section.text : [])).join('\n\n\n')}\n`;
}
