// What one of our commands is given when it runs, and how it answers.
import { parseArgs } from 'node:util';
import { decodeBytesToUtf8, type ExecResult, type ResolvedCommandContext, unsafeBytesFromLatin1 } from 'just-bash';
import { singleQuoted } from '../../../common/text.ts';
import type { Question, Reply } from '../job.ts';
import type { Manual } from '../manual.ts';
import { linesOf, ORDER_MARK } from '../output.ts';
import { absolute, type Entry, isFolder, LIMITS, type Process } from '../world.ts';
import { FileError, type Files, tried } from './files.ts';
import { type Limit, limitPassedBy } from './limits.ts';

/** What a command is joined to. */
export interface Wiring {
  /** Its input is the keyboard. */
  keys?: boolean;
  /** Its input is that of a whole loop or group. */
  shared?: boolean;
  /** Its output and errors go straight to the screen. */
  screen?: boolean;
  /** Its errors go where its output goes. */
  merged?: boolean;
  /** Its output is not gathered with that of others, which just-bash does as text. */
  direct?: boolean;
}

/** The variable that tells one of our commands its wiring. */
export const WIRING = '__wiring';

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
  /** The last input that was read by a command which shares it with others. */
  sharedInput?: string;
  /** Each file's text as the editor opened it. */
  opened: string[];
  /** The same, for the files in sight, when these are hidden ones. */
  openedInSight?: readonly string[];
  pastLimit?: Limit;
  /** The first that the player has yet to answer. */
  question?: Question;
  /** What `yes` printed, which stands for text without end. */
  endless?: string;
  /** The player's reply, or null for none. A question that they have yet to answer ends the run. */
  ask(question: Question): Reply;
}

/** Ends a command with a message that follows its name. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly status = 1,
  ) {
    super(message);
  }
}

export const cannot = (what: string): CommandError => new CommandError(`this practice shell cannot ${what}`, 2);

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
export const isText = (bytes: string): boolean => !/[^\0-\x7f]/.test(bytes) || textOf(bytes) !== bytes;
export const outputOf = ({ stdout, stdoutKind, stdoutEncoding }: ExecResult): string =>
  stdoutKind === 'bytes' || stdoutEncoding === 'binary' ? stdout : bytesOfText(stdout);

export type Command = (call: Call) => void | Promise<void>;

export class Call {
  /** Bytes, one to a character. */
  stdout = '';
  stderr = '';
  status = 0;
  /** It fails without saying why. */
  isSilent = false;
  hasPrinted = false;
  readonly files: Files;
  private replies: string[] | undefined;
  private typed: string | undefined;
  private hasRead = false;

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
      if (!option) throw new CommandError(`no option ${token.rawName} here. man ${this.name} lists those that work`, 2);
      if (option.takesValue && token.value === undefined) {
        throw new CommandError(`option requires an argument -- '${option.key}'`, 2);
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
    this.hasPrinted ||= lines.length > 0;
    if (this.stdout.length > LIMITS.pipeBytes) this.stop('output');
  }

  complain(message: string, status = 1): void {
    if (!this.isSilent) this.printError(`${this.name}: ${message}\n`);
    this.status = status;
  }

  /** Ends the command, and has the whole line undone. */
  stop(limit: Limit): never {
    this.session.pastLimit ??= limit;
    throw new CommandError('stopped');
  }

  /** What an action returns. If it fails, this complains with `what` and the reason. */
  get<Value>(what: string, action: () => Value, status = 1): Value | undefined {
    const { value, reason } = tried(action);
    if (reason) this.complain(`${what}: ${reason}`, status);
    return value;
  }

  /** As `get`, and returns whether it worked. */
  attempt(what: string, action: () => unknown, status = 1): boolean {
    return this.get(what, () => [action()], status) !== undefined;
  }

  path(name: string): string {
    if (name === '') throw new FileError('ENOENT', name);
    const path = absolute(this.context.cwd, name);
    // A folder must exist to be climbed out of.
    for (const { index } of name.matchAll(/(?<=.)\/\.\.(?=\/|$)/g))
      this.files.entry(absolute(this.context.cwd, name.slice(0, index)));
    if (name.endsWith('/') && this.files.peek(path)?.bytes !== undefined) throw new FileError('ENOTDIR', name);
    return path;
  }

  peek(name: string, followsLast = true): Entry | undefined {
    return tried(() => this.files.peek(this.path(name), followsLast)).value;
  }

  entry(name: string, what: string, followsLast = true, status = 1): Entry | undefined {
    return this.get(what, () => this.files.entry(this.path(name), followsLast), status);
  }

  namesIn(name: string, what: string, status = 1): string[] | undefined {
    return this.get(what, () => this.files.names(this.path(name)), status);
  }

  /** Visits a name and all under it, each folder before its contents. A link is followed only if it ends in `/`. */
  walk(name: string, visit: (name: string, entry: Entry) => void, status = 1): void {
    const entry = this.entry(name, name, name.endsWith('/'), status);
    if (entry) visit(name, entry);
    if (!isFolder(entry)) return;
    for (const inner of this.namesIn(name, name, status) ?? []) this.walk(inside(name, inner), visit, status);
  }

  /** The bytes of each named file that can be read, or else of the input. One at a time, so that errors keep their place. */
  *inputs(names: readonly string[], status = 1): Generator<{ name: string; bytes: string }> {
    for (const name of names.length > 0 ? names : ['-']) {
      const isInput = name === '-' || name === '/dev/stdin';
      const bytes = isInput ? this.input() : this.get(name, () => this.files.read(this.path(name)), status);
      if (bytes !== undefined) yield { name, bytes };
    }
  }

  /** In bytes. */
  lines(names: readonly string[], status = 1): string[] {
    return [...this.inputs(names, status)].flatMap(({ bytes }) => linesOf(bytes));
  }

  /** Those of these files that can be read. just-bash would spoil bytes that are not text. */
  textFiles(names: readonly string[], status = 1): string[] {
    const inputs = [...this.inputs(names, status)];
    if (!inputs.every(({ bytes }) => isText(bytes))) throw cannot(`use ${this.name} on binary data`);
    return inputs.map(({ name }) => name);
  }

  /** Asks a question of yes or no. A pipe may hold the answers. */
  confirm(question: string): boolean {
    this.replies ??= linesOf(this.stdin);
    const prompt = `${this.name}: ${question}? `;
    return /^y/i.test((this.stdin === '' ? this.session.ask({ kind: 'line', prompt }) : this.replies.shift()) ?? '');
  }

  /** Runs just-bash's command of this name. */
  async library(args = this.args): Promise<ExecResult> {
    const { origCommand } = this.context;
    if (!origCommand) throw new Error(`just-bash has no ${this.name}`);
    const result = await origCommand(args);
    this.session.pastLimit ??= limitPassedBy(result);
    const inWords = (_: string, reason: string): string => reason.charAt(0).toUpperCase() + reason.slice(1);
    return { ...result, stderr: result.stderr.replace(/E[A-Z]+: ([a-z ]+), '.*'$/gm, inWords) };
  }

  /** Adds another command's result to this one's. */
  take(result: ExecResult): void {
    // This sign is what the libraries make of bytes that are not text.
    if (result.stdout.includes('\ufffd')) throw cannot(`print binary data with ${this.name}`);
    this.stdout += outputOf(result);
    this.printError(result.stderr);
    this.status = Math.max(this.status, result.exitCode);
  }

  async pass(args = this.args): Promise<void> {
    this.take(await this.library(args));
  }

  /** As `pass`, for a command that reads text from these files or else from its input. */
  async passText(args: string[], names: readonly string[], status = 1): Promise<void> {
    const files = this.textFiles(names, status).map((name) =>
      name.replace('/dev/stdin', '-').replace(/^-(?=.)/, './-'),
    );
    if (files.length === 0) return;
    if (this.typed === undefined) return this.pass(names.length > 0 ? [...args, ...files] : args);
    this.status = await this.run([this.name, ...this.args], this.typed);
  }

  /** Runs another program, adds what it prints, and returns its status. */
  async run([program = '', ...args]: readonly string[], stdin = ''): Promise<number> {
    const { exec, cwd, exportedEnv } = this.context;
    if (!exec || /^(cd|export|source|read)$/.test(program))
      throw new CommandError(`${program}: No such file or directory`, 127);
    const env = { ...exportedEnv, [WIRING]: '' };
    const result = await exec(singleQuoted(program), { cwd, env, args, stdin, stdinKind: 'bytes' });
    this.session.pastLimit ??= limitPassedBy(result);
    if (this.session.pastLimit) this.stop(this.session.pastLimit);
    this.take({ ...result, exitCode: 0 });
    return result.exitCode;
  }

  /** A player at the keyboard types it first. */
  input(): string {
    if (this.stdin === this.session.endless && this.name !== 'head') this.stop('time');
    if (this.wiring.shared && !this.hasRead && this.stdin !== '') {
      // just-bash gives each of them all of it.
      if (this.session.sharedInput?.endsWith(this.stdin)) throw cannot('let two commands share one input');
      this.session.sharedInput = this.stdin;
    }
    this.hasRead = true;
    if (!this.wiring.keys) return this.stdin;
    this.typed ??= bytesOfText(this.session.ask({ kind: 'lines', command: this.name }) ?? '');
    return this.typed;
  }

  /** Keeps an error in its place among the output, wherever the two meet. */
  private printError(text: string): void {
    const mark = this.wiring.screen && text !== '' ? ORDER_MARK : '';
    this.stdout += bytesOfText(this.wiring.merged ? text : mark);
    if (!this.wiring.merged) this.stderr += mark + text;
  }
}

export const inside = (folder: string, name: string): string => `${folder.replace(/\/+$/, '')}/${name}`;
