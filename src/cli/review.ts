import { relearnIfLost, scheduleIfBehind } from '../app/current-player.ts';
import { InputError } from '../common/errors.ts';
import { givenName } from '../common/names.ts';
import { dueFor } from '../course/due.ts';
import type { Tools } from './command.ts';
import { jsonText } from './output.ts';

export async function printDue({ store, games, library, clock, globals, print }: Tools): Promise<void> {
  const name = givenName(globals.player);
  const player = name === undefined ? (await store.players())[0] : await store.findByName(name);
  if (!player && name !== undefined) throw new InputError(`There is no player called ${name}.`);
  if (!player) return print(jsonText([]));
  await relearnIfLost(store, player.id, games);
  await scheduleIfBehind(store, player.id, games, library);
  const { items } = await dueFor(games, { profile: store.knownProfile(player.id), library, now: clock.now() });
  print(jsonText(items.map(({ course, title, dueAt }) => ({ course, title, dueAt }))));
}
