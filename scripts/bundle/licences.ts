import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function notice(folder: string): string {
  const { name, version, license, licenses } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), 'utf8').trim());
  const heading = `${name} ${version} (${license?.type ?? license ?? licenses?.[0]?.type ?? 'see below'})`;
  return [`${heading}\n${'='.repeat(heading.length)}`, ...texts].join('\n\n');
}

/** The bundle and the word lists are copies of other packages' work, so their notices travel with them. */
export function writeLicences(
  root: string,
  inputs: readonly string[],
  dataPackages: readonly string[],
  path: string,
): void {
  const bundled = inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  const folders = [...new Set([...bundled, ...dataPackages.map((name) => `node_modules/${name}`)])].sort();
  writeFileSync(path, `${folders.map((folder) => notice(join(root, folder))).join('\n\n\n')}\n`);
}
