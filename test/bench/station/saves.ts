import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newProfile } from '../../../src/core/profile.ts';
import { profileFormat, resultsFormat } from '../../../src/storage/player-files.ts';
import { encode } from '../../../src/storage/safe-adapter.ts';
import { builtInRiddles } from '../../support/riddles.ts';

const TEN_MINUTES = 600_000;

function riddlesResult(index: number) {
  const score = (index * 7) % 6;
  const riddles = Array.from({ length: 5 }, (_, place) => {
    const { name } = builtInRiddles[(index * 5 + place) % builtInRiddles.length];
    return { name, tries: 2, retries: index % 3, tips: index % 3, solved: place < score };
  });
  const finishedAt = new Date(Date.UTC(2023, 0, 1) + index * TEN_MINUTES).toISOString();
  return { id: `game${index}`, game: 'riddles', mode: 'recommended', finishedAt, score, details: { riddles } };
}

/** A new saves folder in `parent`, with one player who has finished `count` games, by default of Riddles. */
export function savesWith(parent: string, count: number, resultAt: (index: number) => object = riddlesResult): string {
  const folder = mkdtempSync(join(parent, 'saves-'));
  const results = Array.from({ length: count }, (_, index) => resultAt(index));
  const files = {
    profile: encode(profileFormat, newProfile('Ada')),
    results: encode(resultsFormat, { name: 'Ada', results }),
  };
  for (const [kind, text] of Object.entries(files)) {
    for (const ending of ['json', 'json.bak']) writeFileSync(join(folder, `ada.${kind}.${ending}`), text);
  }
  return folder;
}

export function copyOf(saves: string): string {
  const folder = mkdtempSync(`${saves}-`);
  cpSync(saves, folder, { recursive: true });
  return folder;
}
