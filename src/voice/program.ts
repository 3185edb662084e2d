import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { fileNameOf } from '../common/text.ts';

/** Keeps only what can be said aloud: nothing that reads as an option, `[[phonemes]]`, markup or code. */
export function sayable(text: string, maxLength: number): string {
  const words = text
    .slice(0, 1000)
    .normalize('NFC')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’-][\p{L}\p{N}][\p{L}\p{M}\p{N}]*)*/gu);
  return cut((words ?? []).join(' '), maxLength);
}

/** Outside text as one harmless line. */
export function oneLine(text: string, maxLength: number): string {
  return cut(stripVTControlCharacters(text.slice(0, 1000)).replace(/[\p{C}\s]+/gu, ' '), maxLength);
}

function cut(text: string, maxLength: number): string {
  return [...text.trim()].slice(0, maxLength).join('').trim();
}

export interface Invocation {
  program: string;
  args: string[];
  input?: string;
}

export interface ProgramResult {
  end: 'done' | 'failed' | 'missing' | 'timed-out' | 'aborted';
  stdout: string;
  stderr: string;
}

const MAX_OUTPUT_BYTES = 256 * 1024;
const windows = process.platform === 'win32';

/** Runs a program without a shell. `take`, if given, receives the output and returns true once it has enough. */
export function run(
  { program, args, input = '' }: Invocation,
  timeoutMs: number,
  signal: AbortSignal,
  take?: (chunk: Buffer) => boolean,
): Promise<ProgramResult> {
  if (signal.aborted) return Promise.resolve({ end: 'aborted', stdout: '', stderr: '' });
  let child: ChildProcessWithoutNullStreams;
  try {
    // A process group of its own, so that a wrapper script's children can be stopped with it.
    child = spawn(program, args, { detached: !windows, windowsHide: true });
  } catch {
    return Promise.resolve({ end: 'missing', stdout: '', stderr: '' });
  }
  return new Promise((resolve) => {
    const stdout = capped();
    const stderr = capped();
    let finished = false;
    const finish = (end: ProgramResult['end']): void => {
      finished = true;
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
      resolve({ end, stdout: stdout.text(), stderr: stderr.text() });
    };
    const stop = (end: ProgramResult['end']): void => {
      if (finished) return;
      kill(child);
      finish(end);
    };
    const abort = (): void => stop('aborted');
    const timer = setTimeout(() => stop('timed-out'), timeoutMs);
    signal.addEventListener('abort', abort);
    child.on('error', () => finish('missing'));
    child.on('close', (code) => finish(code === 0 ? 'done' : 'failed'));
    child.stderr.on('data', stderr.add);
    child.stdout.on('data', (chunk: Buffer) => {
      if (!take) stdout.add(chunk);
      else if (!finished && take(chunk)) stop('done');
    });
    // A program is free to ignore its input.
    child.stdin.on('error', () => {});
    child.stdin.end(input);
  });
}

function capped(): { add: (chunk: Buffer) => void; text: () => string } {
  const chunks: Buffer[] = [];
  let size = 0;
  return {
    add: (chunk) => {
      if (size < MAX_OUTPUT_BYTES) chunks.push(chunk);
      size += chunk.length;
    },
    text: () => Buffer.concat(chunks).toString(),
  };
}

function kill(child: ChildProcessWithoutNullStreams): void {
  try {
    if (windows || child.pid === undefined) child.kill('SIGKILL');
    else process.kill(-child.pid, 'SIGKILL');
  } catch {
    // It has already gone.
  }
  child.stdout.destroy();
  child.stderr.destroy();
}

export function isInstalled(program: string): boolean {
  const folders = /[\\/]/.test(program) ? [''] : (process.env.PATH ?? '').split(delimiter);
  const endings = windows ? ['', '.exe', '.com'] : [''];
  return folders.some((folder) => endings.some((ending) => isExecutable(join(folder, program + ending))));
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

type Role = 'speaking' | 'recognising';

/** Splits at spaces outside quotes. A backslash is ordinary, as Windows paths are full of them. */
export function splitCommand(command: string): string[] | undefined {
  const quoted = /"([^"]*)"|'([^']*)'/g;
  if (/["']/.test(command.replace(quoted, ''))) return undefined;
  const parts = command.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  return parts.map((part) => part.replace(quoted, '$1$2'));
}

/** Placeholders are filled after splitting, and never in the program's name, so a value stays inside its argument. */
export function fillCommand(command: string, values: Record<string, string>): Invocation {
  const [program = '', ...args] = splitCommand(command) ?? [];
  const fill = (whole: string, name: string): string => values[name] ?? whole;
  return { program, args: args.map((arg) => arg.replace(/\{(word|lang|file)\}/g, fill)) };
}

export function programName(command: string): string {
  return oneLine(fileNameOf(fillCommand(command, {}).program), 20);
}

/** Why a player's command cannot be started, if it cannot. */
export function commandProblem(role: Role, command: string): string | undefined {
  const parts = splitCommand(command);
  if (!parts) return `The ${role} command has an unclosed quote. See Options.`;
  if (!isInstalled(parts[0] ?? '')) return `Cannot find the ${role} command "${programName(command)}". See Options.`;
  return undefined;
}

export function failure(program: string, { end, stderr }: ProgramResult): string {
  if (end === 'timed-out') return `${program} took too long and was stopped.`;
  if (end === 'missing') return `${program} could not be started.`;
  const reason = oneLine(stderr.trim().split('\n').at(-1) ?? '', 76);
  return reason ? oneLine(`${program} failed: ${reason}`, 76) : `${program} failed without saying why.`;
}
