import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { sameName } from '../common/names.ts';
import { capitalised, counted, pad } from '../common/text.ts';
import { newProfile, type Settings } from '../core/profile.ts';
import { describeFileError } from '../storage/files.ts';
import { forcedByTerminal } from '../terminal/capabilities.ts';
import { diagnoseVoice } from '../voice/services.ts';
import type { Tools } from './command.ts';

interface Finding {
  what: string;
  ok: boolean;
  detail: string;
}

function windowFinding({ window }: Tools): Finding {
  if (!window) return { what: 'Window', ok: false, detail: 'No terminal here: input or output is a pipe or a file.' };
  const ok = window.width >= 80 && window.height >= 24;
  return { what: 'Window', ok, detail: `${window.width}x${window.height}${ok ? '' : '. Enlarge it to 80x24.'}` };
}

function terminalFindings(tools: Tools, settings: Settings): Finding[] {
  const { env, globals } = tools;
  const forced = forcedByTerminal(env);
  const colourOff = (forced.theme && 'NO_COLOR is set') || (globals.color === false && '--no-color');
  const asciiOnly =
    (globals.ascii && '--ascii') ||
    (globals.ascii === undefined &&
      ((forced.ascii && 'TERM or the locale lacks UTF-8') || (settings.ascii && 'chosen in Options')));
  return [
    windowFinding(tools),
    { what: 'TERM', ok: true, detail: env.TERM || 'not set; taken to be xterm' },
    { what: 'Colour', ok: true, detail: colourOff ? `off (${colourOff})` : `theme: ${settings.theme}` },
    { what: 'Unicode', ok: true, detail: asciiOnly ? `off, plain ASCII is drawn (${asciiOnly})` : 'on' },
  ];
}

/** A folder that is not there yet is judged by the nearest one that is. */
function writingProblem(folder: string): string | undefined {
  if (!existsSync(folder) && dirname(folder) !== folder) return writingProblem(dirname(folder));
  try {
    if (!statSync(folder).isDirectory()) return `${folder} is not a folder`;
    accessSync(folder, constants.W_OK | constants.X_OK);
    return undefined;
  } catch (error) {
    return describeFileError(error);
  }
}

async function savesFindings({ savesFolder, store }: Tools): Promise<Finding[]> {
  const problem = writingProblem(savesFolder);
  const state = existsSync(savesFolder) ? 'writable' : 'writable; it will be made at the first game';
  const players = counted((await store.players()).length, 'player');
  const unread = store.readProblem();
  return [
    { what: 'Folder', ok: true, detail: savesFolder },
    { what: 'Writing', ok: !problem, detail: problem ? `Not writable: ${problem}. Try --saves DIR.` : state },
    { what: 'Reading', ok: !unread, detail: unread ? `${players}; ${unread}.` : players },
  ];
}

/** Those of the player who would be playing: the one named, or else the last. */
async function settingsOf({ store, globals: { player: name } }: Tools): Promise<Settings> {
  const player = (await store.players()).find((known) => name === undefined || sameName(known.name, name));
  return (player ? store.knownProfile(player.id) : newProfile('')).settings;
}

export async function printDiagnosis(tools: Tools): Promise<void> {
  const settings = await settingsOf(tools);
  const { speakCommand, recogniseCommand } = settings;
  const voice = await diagnoseVoice({ lang: 'en', speakCommand, recogniseCommand });
  const sections: [string, Finding[]][] = [
    ['Terminal', terminalFindings(tools, settings)],
    ['Saves', await savesFindings(tools)],
    ['Voice (optional, for Last Letter)', voice.map(({ part, ...rest }) => ({ what: capitalised(part), ...rest }))],
  ];
  const line = ({ what, ok, detail }: Finding): string => `  ${ok ? 'ok' : '!!'} ${pad(what, 11)} ${detail}`;
  tools.print(sections.map(([title, findings]) => [title, ...findings.map(line)].join('\n')).join('\n\n'));
}
