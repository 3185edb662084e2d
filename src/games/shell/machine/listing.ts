// Commands that describe files. just-bash's own show the wrong rights, sizes and kinds.
import { DAY_MS } from '../../../common/dates.ts';
import { sum } from '../../../common/numbers.ts';
import { COLUMNS_END, COLUMNS_START, FOLDER_NAME } from '../output.ts';
import { type Entry, isFolder } from '../world.ts';
import { isGzip, isTar } from './archives.ts';
import { bytesOfText, type Call, type Command, CommandError, inside, type Options, textOf } from './call.ts';
import { FOLDER_BYTES, READ, RUN, sizeOf } from './files.ts';
import { rightsText } from './modes.ts';

const kilobytesOf = (entry: Entry): number => (entry.target ? 0 : Math.ceil(sizeOf(entry) / FOLDER_BYTES) * 4);

function humanSize(bytes: number): string {
  if (bytes < 1024) return `${bytes}`;
  const [size, unit] = bytes < 2 ** 20 ? [bytes / 1024, 'K'] : [bytes / 2 ** 20, 'M'];
  const tenths = Math.ceil(size * 10) / 10;
  return (tenths < 10 ? tenths.toFixed(1) : Math.ceil(size)) + unit;
}

const HALF_YEAR_MS = 182 * DAY_MS;

function dateText(time: number, now: number): string {
  const [, day, month, year, clock] = new Date(time).toUTCString().split(' ');
  return `${month} ${day?.replace(/^0/, ' ')} ${Math.abs(now - time) < HALF_YEAR_MS ? clock?.slice(0, 5) : ` ${year}`}`;
}

interface Listed {
  name: string;
  path: string;
  entry: Entry;
}

function inOrder(items: Listed[], options: Options): Listed[] {
  const weight = ({ entry }: Listed): number => (options.has('S') ? sizeOf(entry) : options.has('t') ? entry.time : 0);
  items.sort((one, other) => weight(other) - weight(one) || (one.name < other.name ? -1 : 1));
  return options.has('r') ? items.reverse() : items;
}

function printItems(call: Call, items: readonly Listed[], options: Options): void {
  const { files } = call;
  const label = ({ name, entry }: Listed): string => {
    if (isFolder(entry)) return name + (options.has('Fp') ? '/' : '');
    return name + (!options.has('F') ? '' : entry.target ? '@' : entry.mode & 0o111 ? '*' : '');
  };
  if (!options.has('l')) {
    const names = items.map((item) => `${isFolder(item.entry) ? FOLDER_NAME : ''}${label(item)}\n`);
    if (options.has('1') || !call.wiring.screen) call.print(...items.map(label));
    else call.stdout += bytesOfText(COLUMNS_START + names.join('') + COLUMNS_END);
    call.hasPrinted ||= items.length > 0;
    return;
  }
  const sizes = items.map(({ entry }) => (options.has('h') ? humanSize(sizeOf(entry)) : `${sizeOf(entry)}`));
  const width = Math.max(...sizes.map(({ length }) => length));
  for (const [index, item] of items.entries()) {
    const { name, entry, path } = item;
    const owner = files.ownerOf(files.locate(path, false));
    const inner = isFolder(entry) && files.may(path, READ | RUN) ? files.names(path) : [];
    const links = isFolder(entry) ? 2 + inner.filter((each) => isFolder(files.peek(`${path}/${each}`))).length : 1;
    const rights = (isFolder(entry) ? 'd' : entry.target ? 'l' : '-') + rightsText(entry.mode);
    const end = entry.target ? `${name} -> ${entry.target}` : label(item);
    const size = sizes[index]?.padStart(width);
    call.print(`${rights} ${links} ${owner} ${owner} ${size} ${dateText(entry.time, files.now)} ${end}`);
  }
}

function listed(call: Call, name: string, shown: string, followsLast: boolean): Listed[] {
  const entry = call.entry(name, `cannot access '${name}'`, followsLast && call.peek(name) !== undefined, 2);
  return entry ? [{ name: shown, path: call.path(name), entry }] : [];
}

function listFolder(call: Call, { name }: Listed, options: Options, hasHeading: boolean): void {
  const inner = call.namesIn(name, `cannot open directory '${name}'`, 2);
  if (!inner) return;
  if (hasHeading) call.print(...(call.hasPrinted ? [''] : []), `${name}:`);
  const names = [...(options.has('a') ? ['.', '..'] : []), ...inner];
  const shown = names.filter((each) => options.has('aA') || !each.startsWith('.'));
  const items = inOrder(
    shown.flatMap((each) => listed(call, inside(name, each), each, false)),
    options,
  );
  const total = sum(items.map(({ entry }) => kilobytesOf(entry)));
  if (options.has('l')) call.print(`total ${options.has('h') ? humanSize(total * 1024) : total}`);
  printItems(call, items, options);
  for (const item of options.has('R') ? items : []) {
    if (!isFolder(item.entry) || /^\.\.?$/.test(item.name)) continue;
    listFolder(call, { ...item, name: inside(name, item.name) }, options, true);
  }
}

const ls: Command = (call) => {
  const options = call.options();
  const names = options.names.length > 0 ? options.names : ['.'];
  const items = inOrder(
    names.flatMap((name) => listed(call, name, name, !options.has('ldF') || name.endsWith('/'))),
    options,
  );
  const folders = items.filter(({ entry }) => isFolder(entry) && !options.has('d'));
  const others = items.filter((item) => !folders.includes(item));
  printItems(call, others, options);
  for (const folder of folders) listFolder(call, folder, options, names.length > 1 || options.has('R'));
};

const du: Command = (call) => {
  const options = call.options();
  const deepest = options.has('s') ? 0 : Number(options.value('d') ?? Number.POSITIVE_INFINITY);
  const print = (bytes: number, name: string): void =>
    call.print(`${options.has('h') ? humanSize(bytes) : options.has('b') ? bytes : bytes / 1024}\t${name}`);
  const measure = (name: string, depth: number): number => {
    const [item] = listed(call, name, name, false);
    if (!item) return 0;
    const { entry } = item;
    const names = isFolder(entry) ? call.namesIn(name, `cannot read directory '${name}'`) : undefined;
    const inner = (names ?? []).map((each) => measure(inside(name, each), depth + 1));
    const bytes = sum(inner) + (options.has('b') ? sizeOf(entry) : kilobytesOf(entry) * 1024);
    if (depth <= deepest && (depth === 0 || isFolder(entry) || options.has('a'))) print(bytes, name);
    return bytes;
  };
  const total = sum((options.names.length > 0 ? options.names : ['.']).map((name) => measure(name, 0)));
  if (options.has('c')) print(total, 'total');
  call.status = Math.min(call.status, 1);
};

function kindOf(bytes: string): string {
  if (bytes === '') return 'empty';
  if (isGzip(bytes)) return 'gzip compressed data';
  if (isTar(bytes)) return 'POSIX tar archive';
  if (bytes.startsWith('%PDF-')) return 'PDF document';
  if (bytes.startsWith('GIF8')) return 'GIF image data';
  const isAscii = /^[\t-\r -~]*$/.test(bytes);
  if (!isAscii && (/[^\t-\r -~\x80-\xff]/.test(bytes) || textOf(bytes) === bytes)) return 'data';
  const text = isAscii ? 'ASCII text' : 'Unicode text, UTF-8 text';
  if (/^#!.*\bbash\b/.test(bytes)) return `Bourne-Again shell script, ${text} executable`;
  if (/^#!.*\bsh\b/.test(bytes)) return `POSIX shell script, ${text} executable`;
  const commas = bytes.split('\n', 10).flatMap((line) => (line === '' ? [] : line.split(',').length - 1));
  return commas.length > 1 && commas.every((count) => count > 0 && count === commas[0]) ? 'CSV text' : text;
}

const file: Command = (call) => {
  const { names, has } = call.options();
  if (names.length === 0) throw new CommandError('name the files to look at');
  const width = Math.max(...names.map(({ length }) => length)) + 1;
  const describe = (name: string): string => {
    const entry = call.peek(name, false);
    if (!entry) return `cannot open \`${name}' (No such file or directory)`;
    if (entry.bytes === undefined) return entry.target ? `symbolic link to ${entry.target}` : 'directory';
    return call.files.may(call.files.locate(call.path(name)), READ)
      ? kindOf(entry.bytes)
      : 'regular file, no read permission';
  };
  for (const name of names) call.print((has('b') ? '' : `${`${name}:`.padEnd(width)} `) + describe(name));
};

const realpath: Command = (call) => {
  for (const name of call.options().names) call.attempt(name, () => call.print(call.files.locate(call.path(name))));
};

export const LISTING_COMMANDS: Record<string, Command> = { ls, du, file, realpath };
