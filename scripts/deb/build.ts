import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import manifest from '../../package.json' with { type: 'json' };
import { commandsFor } from '../../src/cli/commands.ts';
import { completionScript, withCompletion } from '../../src/cli/completion.ts';
import { GAMES } from '../../src/game-list.ts';
import { manualPage } from './manual-page.ts';

const VOICE_PROGRAMS = ['espeak-ng', 'sox', 'libsox-fmt-alsa', 'pocketsphinx', 'pocketsphinx-en-us'];
/** Debian requires an address, and the project has none: this domain is reserved for examples. */
const MAINTAINER = `${manifest.author} <riddle-express@example.org>`;

function controlFile(installedKb: number): string {
  return `Package: ${manifest.name}
Version: ${manifest.version}
Section: games
Priority: optional
Architecture: all
Maintainer: ${MAINTAINER}
Installed-Size: ${installedKb}
Depends: nodejs (>= ${manifest.engines.node.replace('>=', '')})
Suggests: ${VOICE_PROGRAMS.join(', ')}
Description: word games for a classic 80x24 terminal
 Riddles, regex puzzles, a typing race and a word chain, with named players,
 scores and a steam train.
 .
 With the suggested programs, the word chain can be played by voice.
`;
}

function changelog(builtAt: Date): string {
  return `${manifest.name} (${manifest.version}) unstable; urgency=medium

  * Package version ${manifest.version}.

 -- ${MAINTAINER}  ${builtAt.toUTCString().replace('GMT', '+0000')}
`;
}

/** Debian policy has a copyright file point to the system's copy of the Apache licence instead of repeating it. */
function copyrightFile(ownLicence: string, notices: string): string {
  const others = notices.replace(
    /^ *Apache License\s+Version 2\.0, January 2004.*?END OF TERMS AND CONDITIONS/gms,
    'The Apache License, Version 2.0, is in /usr/share/common-licenses/Apache-2.0.',
  );
  return `${ownLicence}\n\nThe game includes code and word lists from the packages below.\n\n\n${others}`;
}

const { name, version } = manifest;
const GAME = `usr/share/games/${name}`;
const DOCS = `usr/share/doc/${name}`;
const LAUNCHER = `${GAME}/${manifest.bin['riddle-express']}`;

const root = resolve(import.meta.dirname, '../..');
const stage = mkdtempSync(join(tmpdir(), `${name}-deb-`));
const read = (path: string): string => readFileSync(join(root, path), 'utf8');

/** A path in the package, with its folder made. */
function staged(path: string): string {
  mkdirSync(dirname(join(stage, path)), { recursive: true });
  return join(stage, path);
}

function stageGame(): void {
  for (const path of ['package.json', ...manifest.files.filter((file) => file !== 'docs')]) {
    cpSync(join(root, path), staged(`${GAME}/${path}`), { recursive: true });
  }
  // Relative, so that the game also runs wherever the package is unpacked.
  symlinkSync(relative('usr/games', LAUNCHER), staged(`usr/games/${name}`));
}

function stageDocuments(): void {
  const commands = withCompletion(commandsFor(GAMES));
  const builtAt = new Date(Number(process.env.SOURCE_DATE_EPOCH) * 1000 || Date.now());
  const manual = manualPage(commands, builtAt.toISOString().slice(0, 10));
  for (const path of ['README.md', 'docs'].filter((each) => existsSync(join(root, each)))) {
    cpSync(join(root, path), staged(`${DOCS}/${path}`), { recursive: true });
  }
  writeFileSync(staged(`${DOCS}/copyright`), copyrightFile(read('docs/LICENSE'), read('dist/licences.txt')));
  writeFileSync(staged(`${DOCS}/changelog.gz`), gzipSync(changelog(builtAt), { level: 9 }));
  writeFileSync(staged(`usr/share/man/man6/${name}.6.gz`), gzipSync(manual, { level: 9 }));
  writeFileSync(staged(`usr/share/bash-completion/completions/${name}`), `${completionScript(commands)}\n`);
}

const stagedPaths = (): string[] =>
  readdirSync(stage, { recursive: true, encoding: 'utf8' }).map((path) => join(stage, path));

/** Whatever the builder's umask, everyone may read the files and run the launcher. */
function setModes(): void {
  for (const path of [stage, ...stagedPaths()]) {
    const stats = lstatSync(path);
    if (!stats.isSymbolicLink()) chmodSync(path, stats.isDirectory() || path === join(stage, LAUNCHER) ? 0o755 : 0o644);
  }
}

try {
  stageGame();
  stageDocuments();
  const installedKb = stagedPaths().reduce((total, path) => total + Math.ceil(lstatSync(path).size / 1024), 0);
  writeFileSync(staged('DEBIAN/control'), controlFile(installedKb));
  setModes();
  const deb = join(root, 'dist', `${name}_${version}_all.deb`);
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zxz', '--build', stage, deb], { stdio: ['ignore', 'ignore', 2] });
  console.log(relative(process.cwd(), deb));
} catch (error) {
  if ((error as NodeJS.ErrnoException).syscall !== 'spawnSync dpkg-deb') throw error;
  console.error('Building a Debian package takes dpkg-deb, which is not installed.');
  process.exitCode = 1;
} finally {
  rmSync(stage, { recursive: true });
}
