import { localDate } from '../common/dates.ts';
import { InputError } from '../common/errors.ts';
import { looksLike } from '../common/look-alike.ts';
import { nameProblem, sameName, tidyName } from '../common/names.ts';
import { counted } from '../common/text.ts';
import type { Player } from '../core/profile.ts';
import { readClassList } from '../server/class-list.ts';
import { type Claim, GuestList, type Login, needsReset } from '../server/guest-list.ts';
import { LIMITS } from '../server/limits.ts';
import { readUserBytes } from '../storage/library.ts';
import type { Arguments, Tools } from './command.ts';
import { jsonText, tableText } from './output.ts';

function loginText(login: Login): string {
  if (needsReset(login)) return 'nothing: needs --reset';
  if (login.claimHash) return 'a claim code';
  return [login.keys.length > 0 && counted(login.keys.length, 'key'), login.passwordHash && 'password']
    .filter(Boolean)
    .join(' and ');
}

async function listGuests(guests: GuestList, json: boolean, { store, savesFolder, print, warn }: Tools): Promise<void> {
  const rows = [];
  for (const { id, name, login } of await guests.all()) {
    const times = (await store.results(id)).map(({ finishedAt }) => finishedAt).sort();
    rows.push({ name, login, results: times.length, lastResultAt: times.at(-1) ?? null });
  }
  const records = rows.map(({ name, login, ...rest }) => ({
    name,
    keys: login.keys,
    password: login.passwordHash !== undefined,
    claimPending: login.claimHash !== undefined,
    needsReset: needsReset(login),
    ...rest,
  }));
  const cells = rows.map(({ name, login, results, lastResultAt }) => [
    name,
    loginText(login),
    `${results}`,
    lastResultAt ? localDate(Date.parse(lastResultAt)) : 'never',
  ]);
  if (json) print(jsonText(records));
  else if (rows.length === 0) print(`Nobody has come over SSH to the saves in ${savesFolder}.`);
  else print(tableText([['Name', 'Logs in with', 'Results', 'Last result'], ...cells]));
  const lockedOut = records.filter((record) => record.needsReset).map(({ name }) => name);
  if (lockedOut.length > 0) warn(`Until you run guests --reset NAME, these cannot log in: ${lockedOut.join(', ')}.`);
}

function printClaims(claims: readonly Claim[], json: boolean, { print }: Tools): void {
  if (json) print(jsonText(claims));
  else if (claims.length > 0)
    print(tableText([['Name', 'Claim code'], ...claims.map(({ name, code }) => [name, code])]));
}

/** The whole list is checked first, so that a mistake in it reserves nothing. */
async function namesToAdd(typed: readonly string[], guests: GuestList, { warn }: Tools): Promise<string[]> {
  const room = LIMITS.names - (await guests.all()).length;
  if (typed.length > LIMITS.names) throw new InputError(`A server holds at most ${LIMITS.names} names.`);
  const names = typed.map(tidyName);
  const fresh = names.filter((name, index) => {
    const problem = nameProblem(name);
    if (problem) throw new InputError(`Cannot add "${name}". ${problem}`);
    const twin = names.slice(0, index).find((other) => looksLike(other, name));
    if (twin) throw new InputError(`The list has both "${twin}" and "${name}". Give each person a name of their own.`);
    const holder = guests.lookAlike(name);
    if (holder && !sameName(holder.name, name))
      throw new InputError(`Cannot add "${name}", which looks just like the player "${holder.name}".`);
    return !holder;
  });
  if (fresh.length > room) throw new InputError(`A server holds at most ${LIMITS.names} names.`);
  const taken = names.filter((name) => !fresh.includes(name));
  if (taken.length > 0)
    warn(
      `These names exist, and are left as they are: ${taken.join(', ')}.\nguests --reset NAME gives one a new code.`,
    );
  return fresh;
}

async function addGuests(typed: readonly string[], guests: GuestList, json: boolean, tools: Tools): Promise<void> {
  const names = await namesToAdd(typed, guests, tools);
  const claims: Claim[] = [];
  // A code is shown only once, so those that were issued are printed even after a fault.
  await guests.add(names, (claim) => claims.push(claim)).finally(() => printClaims(claims, json, tools));
  const unsaved = tools.store.warning();
  if (unsaved) throw new Error(`Some names could not be saved: ${unsaved}.`);
  const missed = names.filter((name) => !claims.some((claim) => claim.name === name));
  if (missed.length > 0) throw new Error(`Someone has just taken these names: ${missed.join(', ')}.`);
}

async function playerCalled(typed: unknown, guests: GuestList): Promise<Player & { login?: Login }> {
  const name = tidyName(String(typed));
  const player = await guests.find(name);
  if (!player) throw new InputError(`There is no guest called ${name}. See riddle-express guests.`);
  return player;
}

export async function manageGuests(args: Arguments, tools: Tools, names: readonly string[]): Promise<void> {
  const { add, from, reset, remove } = args;
  const json = args.json === true;
  if ([add || undefined, reset, remove].filter((given) => given !== undefined).length > 1)
    throw new InputError('Give only one of --add, --reset and --remove.');
  if (!add && (from !== undefined || names.length > 0)) throw new InputError('Names and --from go with --add.');
  if (add && from === undefined && names.length === 0) throw new InputError('--add needs names, or --from FILE.');
  const guests = new GuestList(tools.store, tools.savesFolder, tools.warn);
  if (add)
    return addGuests(
      [...names, ...(from === undefined ? [] : readClassList(readUserBytes(String(from), 1), String(from)))],
      guests,
      json,
      tools,
    );
  // Any player can be reset, so that a name comes back even if the list of guests was lost.
  if (reset !== undefined) return printClaims([await guests.reset(await playerCalled(reset, guests))], json, tools);
  if (remove === undefined) return listGuests(guests, json, tools);
  const player = await playerCalled(remove, guests);
  if (!player.login) throw new InputError(`${player.name} is a player on this machine, and no guest.`);
  await guests.remove(player);
  tools.print(`${player.name} can no longer log in. The saves stay, and guests --reset gives the name back.`);
}
