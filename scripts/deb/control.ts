import manifest from '../../package.json' with { type: 'json' };

const VOICE_PROGRAMS = ['espeak-ng', 'sox', 'libsox-fmt-alsa', 'pocketsphinx', 'pocketsphinx-en-us'];
/** Debian requires an address, and the project has none: this domain is reserved for examples. */
const MAINTAINER = `${manifest.author} <riddle-express@example.org>`;

export function controlFile(installedKb: number): string {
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

export function changelog(builtAt: Date): string {
  return `${manifest.name} (${manifest.version}) unstable; urgency=medium

  * Package version ${manifest.version}.

 -- ${MAINTAINER}  ${builtAt.toUTCString().replace('GMT', '+0000')}
`;
}

/** Debian policy has a copyright file point to the system's copy of the Apache licence instead of repeating it. */
export function copyrightFile(ownLicence: string, notices: string): string {
  const others = notices.replace(
    /^ *Apache License\s+Version 2\.0, January 2004.*?END OF TERMS AND CONDITIONS/gms,
    'The Apache License, Version 2.0, is in /usr/share/common-licenses/Apache-2.0.',
  );
  return `${ownLicence}\n\nThe game includes code and word lists from the packages below.\n\n\n${others}`;
}
