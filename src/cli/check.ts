import { InputError } from '../core/errors.ts';
import type { Arguments, Tools } from './command.ts';
import { jsonText } from './output.ts';

export async function checkFile({ file, game: gameId, json, ...options }: Arguments, tools: Tools): Promise<void> {
  const entry = tools.games.find(({ id }) => id === gameId);
  if (!entry) throw new InputError('Say which game the file is for, as in --game riddles.');
  const { check } = await entry.load();
  if (!check) throw new InputError(`The ${entry.id} game reads no content files.`);
  const { summary, warnings, content } = await check(String(file), tools.library, options, tools.call);
  for (const warning of warnings) tools.warn(`${file}, ${warning}`);
  tools.print(json ? jsonText(content) : `${file} is fine: ${summary}.`);
}
