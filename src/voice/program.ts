import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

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
