import { localDate } from '../common/dates.ts';
import { InputError } from '../common/errors.ts';
import { tidyName } from '../common/names.ts';
import { counted } from '../common/text.ts';
import { type Guest, GuestList, isUnclaimed } from '../server/guest-list.ts';
import type { Arguments, Tools } from './command.ts';
import { jsonText, tableText } from './output.ts';

function loginText({ login }: Guest): string {
  if (isUnclaimed(login)) return 'reset: free to claim';
  return [login.keys.length > 0 && counted(login.keys.length, 'key'), login.passwordHash && 'password']
    .filter(Boolean)
    .join(' and ');
}

async function resetGuest(name: string, guests: GuestList, { print }: Tools): Promise<void> {
  const guest = await guests.find(name);
  if (guest === 'local') throw new InputError(`${name} is a player on this machine, and cannot come over SSH.`);
  if (!guest) throw new InputError(`There is no guest called ${name}. See riddle-express guests.`);
  await guests.change(guest.id, () => ({ keys: [] }));
  print(`The next to connect as ${guest.name} claims that name, with its saves.`);
}

export async function manageGuests({ json, reset }: Arguments, tools: Tools): Promise<void> {
  const { store, savesFolder, print, warn } = tools;
  const guests = new GuestList(store, savesFolder, warn);
  if (reset !== undefined) return resetGuest(tidyName(String(reset)), guests, tools);
  const rows = [];
  for (const guest of await guests.all()) {
    const results = await store.results(guest.id);
    rows.push({
      guest,
      results: results.length,
      lastResultAt:
        results
          .map(({ finishedAt }) => finishedAt)
          .sort()
          .at(-1) ?? null,
    });
  }
  if (json) {
    return print(
      jsonText(
        rows.map(({ guest: { name, login }, ...rest }) => ({
          name,
          keys: login.keys,
          password: login.passwordHash !== undefined,
          ...rest,
        })),
      ),
    );
  }
  if (rows.length === 0) return print(`Nobody has come over SSH to the saves in ${savesFolder}.`);
  const cells = rows.map(({ guest, results, lastResultAt }) => [
    guest.name,
    loginText(guest),
    `${results}`,
    lastResultAt ? localDate(Date.parse(lastResultAt)) : 'never',
  ]);
  print(tableText([['Name', 'Logs in with', 'Results', 'Last result'], ...cells]));
}
