import manifest from '../../package.json' with { type: 'json' };

const VOICE_PROGRAMS = ['espeak-ng', 'sox', 'libsox-fmt-alsa', 'pocketsphinx', 'pocketsphinx-en-us'];

export function controlFile(installedKb: number): string {
  return `Package: ${manifest.name}
Version: ${manifest.version}
Section: games
Priority: optional
Architecture: all
Maintainer: ${manifest.author}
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
