// A process that adds results as fast as it can, and prints each id once it is saved.
import { writeSync } from 'node:fs';
import { FolderStore } from '../../src/storage/store.ts';

const [folder, label, count] = process.argv.slice(2);
const store = new FolderStore(folder);

process.stdin.once('data', async () => {
  const player = await store.selectPlayer('Ada');
  for (let index = 0; index < Number(count); index++) {
    const id = `${label}-${index}`;
    const finishedAt = new Date().toISOString();
    await store.addResults(player.id, [{ id, game: 'riddles', mode: 'easy', finishedAt, score: 1, details: {} }]);
    await store.changeProfile(player.id, (profile) => ({ ...profile, finished: [...profile.finished, id] }));
    writeSync(1, `${store.warning() ?? id}\n`);
  }
  for (const notice of store.takeNotices()) writeSync(1, `${notice}\n`);
  process.exit();
});
writeSync(1, 'ready\n');
