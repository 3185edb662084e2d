// What one of our commands is given when it runs, and how it answers.
import { parseArgs } from 'node:util';
import { decodeBytesToUtf8, type ExecResult, type ResolvedCommandContext, unsafeBytesFromLatin1 } from 'just-bash';
import type { Question, Reply } from '../job.ts';
import type { Manual } from '../manual.ts';
import { absolute, type Entry, isFolder, type Process } from '../world.ts';
import { FileError, type Files, whyNot } from './files.ts';

/** Whether a command's input is the keyboard, and whether its output and errors go straight to the screen. */
export interface Wiring {
  keys: boolean;
  screen: boolean;
}

/** What all the commands of one line share. */
export interface Session {
  files: Files;
  manual: Manual;
  width: number;
  history: readonly string[];
  processes: Process[];
  /** Of the script that is being started. */
  wiring: Wiring;
  pager?: { title: string; text: string };
  clears?: boolean;
  accused?: string[];
  sleptMs: number;
  /** The player's reply, or null for none. A question that they have yet to answer ends the run. */
  ask(question: Question): Reply;
}

/** Ends a command with a message that follows its name. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status = 1,
  ) {
    super(message);
  }
}

export const cannot = (what: string): Refusal => new Refusal(`this practice shell cannot ${what}`, 2);

export interface Options {
  /** The arguments that are not options. */
  names: string[];
  /** Whether any of these letters was given. A long option counts as its letter. */
  has(letters: string): boolean;
  value(key: string): string | undefined;
  values(key: string): string[];
  /** These options again, each apart from its value, which is the only form that just-bash always reads. */
  spelt(letters: string): string[];
}

export const textOf = (bytes: string): string => decodeBytesToUtf8(unsafeBytesFromLatin1(bytes));
export const bytesOfText = (text: string): string => Buffer.from(text).toString('latin1');
export const linesOf = (text: string): string[] => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));
export const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

export type Command = (call: Call) => void | Promise<void>;

export class Call {
  /** Bytes, one to a character. */
  stdout = '';
  stderr = '';
  status = 0;
  readonly files: Files;
  private replies: string[] | undefined;

  constructor(
    readonly name: string,
    readonly args: string[],
    readonly context: ResolvedCommandContext,
    readonly session: Session,
    readonly wiring: Wiring,
  ) {
    this.files = session.files;
  }

  get stdin(): string {
    return this.context.stdin as unknown as string;
  }

  /** Reads the options that the command's page lists. With `endsAtName`, the first name ends them. */
  options(args = this.args, endsAtName = false): Options {
    const known = this.session.manual.get(this.name)?.options ?? [];
    const options = Object.fromEntries(
      known.map(({ key, long = key, takesValue }) => [
        long,
        { type: takesValue ? ('string' as const) : ('boolean' as const), ...(key.length === 1 && { short: key }) },
      ]),
    );
    const given: [key: string, value?: string][] = [];
    const names: string[] = [];
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === 'positional') names.push(...(endsAtName ? args.slice(token.index) : [token.value]));
      if (endsAtName && names.length > 0) break;
      // Colour is left to the game.
      if (token.kind !== 'option' || /^--colou?r$/.test(token.rawName)) continue;
      const option = known.find(({ key, long = key }) => long === token.name);
      if (!option) throw new Refusal(`no option ${token.rawName} here. man ${this.name} lists those that work`, 2);
      if (option.takesValue && token.value === undefined) {
        throw new Refusal(`option requires an argument -- '${option.key}'`, 2);
      }
      given.push([option.key, token.value]);
    }
    const among = (letters: string): typeof given => given.filter(([key]) => key.length === 1 && letters.includes(key));
    const values = (key: string): string[] => given.flatMap(([each, value = '']) => (each === key ? value : []));
    return {
      names,
      has: (letters) => among(letters).length > 0,
      value: (key) => values(key).at(-1),
      values,
      spelt: (letters) =>
        among(letters).flatMap(([key, value]) => [`-${key}`, ...(value === undefined ? [] : [value])]),
    };
  }

  print(...lines: string[]): void {
    for (const line of lines) this.stdout += bytesOfText(`${line}\n`);
  }

  complain(message: string, status = 1): void {
    this.stderr += `${this.name}: ${message}\n`;
    this.status = status;
  }

  /** Returns whether it worked. If not, it complains with `what` and the reason. */
  attempt(what: string, action: () => unknown, status = 1): boolean {
    const reason = whyNot(action);
    if (reason) this.complain(`${what}: ${reason}`, status);
    return !reason;
  }

  path(name: string): string {
    if (name === '') throw new FileError('ENOENT', name);
    const path = absolute(this.context.cwd, name);
    if (name.endsWith('/') && this.files.peek(path)?.bytes !== undefined) throw new FileError('ENOTDIR', name);
    return path;
  }

  peek(name: string, followsLast = true): Entry | undefined {
    return whyNot(() => this.path(name)) ? undefined : this.files.peek(this.path(name), followsLast);
  }

  /** Visits a name and all under it, each folder before its contents. Links are not followed. */
  walk(name: string, visit: (name: string, entry: Entry) => void, status = 1): void {
    const entry = this.peek(name, false);
    if (!this.attempt(name, () => this.files.entry(this.path(name), false), status) || !entry) return;
    visit(name, entry);
    if (!isFolder(entry) || !this.attempt(name, () => this.files.names(this.path(name)), status)) return;
    for (const inner of this.files.names(this.path(name))) this.walk(inside(name, inner), visit, status);
  }

  /** The bytes of each named file that can be read, or else of the input. */
  inputs(names: readonly string[], status = 1): { name: string; bytes: string }[] {
    return (names.length > 0 ? names : ['-']).flatMap((name) => {
      if (name === '-' || name === '/dev/stdin') return { name, bytes: this.input() };
      const read = (): string => this.files.read(this.path(name));
      return this.attempt(name, read, status) ? { name, bytes: read() } : [];
    });
  }

  lines(names: readonly string[], status = 1): string[] {
    return this.inputs(names, status).flatMap(({ bytes }) => linesOf(textOf(bytes)));
  }

  /** Asks a question of yes or no. A pipe may hold the answers. */
  confirm(question: string): boolean {
    this.replies ??= linesOf(this.stdin);
    const prompt = `${this.name}: ${question}? `;
    return /^y/i.test((this.stdin === '' ? this.session.ask({ kind: 'line', prompt }) : this.replies.shift()) ?? '');
  }

  /** Runs just-bash's command of this name. With `readsInput`, a player at the keyboard types that input first. */
  async library(args = this.args, readsInput = false): Promise<ExecResult> {
    const { origCommand, exec, cwd } = this.context;
    if (readsInput && this.wiring.keys && exec) {
      return exec(`/usr/bin/${this.name}`, { args: this.args, cwd, stdin: this.input(), stdinKind: 'bytes' });
    }
    if (!origCommand) throw new Error(`just-bash has no ${this.name}`);
    const result = await origCommand(args);
    // It says "No such file" of any file that it cannot read.
    const stderr = result.stderr
      .replace(/^([\w-]+: )(.+): No such file or directory$/gm, (line, start, name) => {
        const reason = whyNot(() => this.files.read(this.path(name)));
        return reason ? `${start}${name}: ${reason}` : line;
      })
      .replace(/E[A-Z]+: ([a-z ]+), '.*'$/gm, (_, reason) => reason[0].toUpperCase() + reason.slice(1));
    return { ...result, stderr };
  }

  /** Adds another command's result to this one's. */
  take({ stdout, stdoutKind, stdoutEncoding, stderr, exitCode }: ExecResult): void {
    this.stdout += stdoutKind === 'bytes' || stdoutEncoding === 'binary' ? stdout : bytesOfText(stdout);
    this.stderr += stderr;
    this.status = Math.max(this.status, exitCode);
  }

  async pass(args = this.args, readsInput = false): Promise<void> {
    this.take(await this.library(args, readsInput));
  }

  private input(): string {
    if (!this.wiring.keys) return this.stdin;
    return bytesOfText(this.session.ask({ kind: 'lines', command: this.name }) ?? '');
  }
}

export const inside = (folder: string, name: string): string => `${folder.replace(/\/+$/, '')}/${name}`;
