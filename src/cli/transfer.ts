import * as v from 'valibot';
import { relearnIfLost } from '../app/current-player.ts';
import { InputError } from '../common/errors.ts';
import { givenName } from '../common/names.ts';
import { counted } from '../common/text.ts';
import type { Game } from '../core/game.ts';
import {
  type Export,
  exportText,
  leftBehind,
  merged,
  readExport,
  shareAResult,
  writeExport,
} from '../storage/export.ts';
import { FolderStore } from '../storage/store.ts';
import type { Arguments, Tools } from './command.ts';
import { forEachFile } from './output.ts';

export async function exportProfile({ file }: Arguments, tools: Tools): Promise<void> {
  const { store, print } = tools;
  const name = givenName(tools.globals.player);
  const player = name === undefined ? (await store.players())[0] : await store.findByName(name);
  if (!player) {
    throw new InputError(
      name === undefined ? 'There is no player to export yet.' : `There is no player called ${name}.`,
    );
  }
  await relearnIfLost(store, player.id, tools.games);
  // A store that has read no one else's files reports only this player's faults.
  const own = new FolderStore(tools.savesFolder);
  const [profile, results] = [await own.profile(player.id), await own.results(player.id)];
  for (const notice of own.takeNotices()) tools.warn(notice);
  const problem = own.readProblem();
  if (problem) throw new Error(`Cannot export ${player.name}: ${problem}.`);
  await writeExport(String(file), exportText(profile, results));
  print(`Exported ${player.name}, with ${counted(results.length, 'result')}, to ${file}.`);
}

/** Loads every game, once each has checked its own part of the export. */
async function gamesThatRead({ profile, results }: Export, file: string, tools: Tools): Promise<Map<string, Game>> {
  const games = new Map<string, Game>();
  for (const { id, load, loadScoreSheet } of tools.games) {
    const [game, sheet] = await Promise.all([load(), loadScoreSheet()]);
    if (!v.is(game.progress, profile.progress[id] ?? {})) {
      throw new InputError(`${file} is damaged: its progress in ${id} cannot be read.`);
    }
    const faulty = results.findIndex((result) => result.game === id && !v.is(sheet.details, result.details));
    if (faulty >= 0) throw new InputError(`${file} is damaged: the details of result ${faulty + 1} do not fit ${id}.`);
    games.set(id, game);
  }
  return games;
}

async function importProfile(file: string, tools: Tools): Promise<void> {
  const { store, print, savesFolder } = tools;
  const { profile: imported, results } = readExport(file);
  const name = givenName(tools.globals.player) ?? imported.name;
  const games = await gamesThatRead({ profile: imported, results }, file, tools);

  const known = await store.findByName(name);
  if (known && tools.globals.player === undefined) {
    const held = await store.results(known.id);
    if (held.length > 0 && !shareAResult(held, results)) {
      throw new InputError(
        `${file} has no result in common with the ${known.name} who is here, so it may be someone else's.\n` +
          `Import it with --player "${known.name}" to join the two, or with --player and a new name to keep them apart.`,
      );
    }
  }
  const player = known ?? (await store.findOrCreatePlayer(name));
  const added = await store.addResults(player.id, results);
  const resultIds = new Set((await store.results(player.id)).map(({ id }) => id));
  const merging = { imported, isNew: !known, added, resultIds, games };
  await store.changeProfile(player.id, (profile) => merged(profile, merging));
  const unsaved = store.warning();
  if (unsaved) throw new Error(`The import could not be saved in ${savesFolder}: ${unsaved}.`);
  const already = results.length - added.length;
  const whose = known ? player.name : `a new player, ${player.name}`;
  print(`Imported ${counted(added.length, 'result')} for ${whose}${already > 0 ? `; ${already} already here` : ''}.`);
  for (const game of leftBehind(store.knownProfile(player.id), merging).filter((id) => games.has(id))) {
    print(
      `A game of ${game} is suspended here, so the file's was left out. To have it, finish this one and import again.`,
    );
  }
}

export async function importProfiles(files: readonly string[], tools: Tools): Promise<void> {
  if (files.length === 0) throw new InputError('Name the file to import.');
  if (files.length > 1 && tools.globals.player !== undefined) {
    throw new InputError('--player would put all these files into one profile. Leave it out, or import one at a time.');
  }
  const fault = await forEachFile(files, tools, (file) => importProfile(file, tools));
  if (fault) throw fault;
}
