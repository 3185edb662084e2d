// Commands that change files. just-bash's own never ask, and accept what the real ones refuse.
import { baseName, type Entry, isFolder, isUnder } from '../world.ts';
import { type Call, type Command, CommandError, cannot, inside, type Options } from './call.ts';
import { FileError, WRITE, whyNot } from './files.ts';

const kindText = (entry: Entry): string =>
  isFolder(entry) ? 'directory' : entry.target ? 'symbolic link' : `regular ${entry.bytes ? '' : 'empty '}file`;

/** Returns whether it is gone. */
function remove(call: Call, name: string, options: Options): boolean {
  const { files } = call;
  const what = `cannot remove '${name}'`;
  const entry = call.peek(name, false);
  const problem = whyNot(() => files.entry(call.path(name), false));
  if (!entry) {
    if (!options.has('f') || problem === 'Permission denied') call.complain(`${what}: ${problem}`);
    return false;
  }
  const path = call.path(name);
  const isProtected = !files.may(files.locate(path, false), WRITE) && call.wiring.keys;
  const asks = !options.has('f') && (options.has('i') || isProtected);
  if (isFolder(entry) && options.has('rR')) {
    const names = call.namesIn(name, what);
    if (!names) return false;
    if (names.length > 0 && asks && !call.confirm(`descend into directory '${name}'`)) return false;
    if (names.map((each) => remove(call, inside(name, each), options)).includes(false)) return false;
  } else if (isFolder(entry) && !options.has('d')) {
    call.complain(`${what}: Is a directory`);
    return false;
  }
  if (asks && !call.confirm(`remove ${isProtected ? 'write-protected ' : ''}${kindText(entry)} '${name}'`))
    return false;
  if (!call.attempt(what, () => files.remove(path))) return false;
  if (options.has('v')) call.print(`removed ${isFolder(entry) ? 'directory ' : ''}'${name}'`);
  return true;
}

const rm: Command = (call) => {
  const options = call.options();
  if (options.names.length === 0 && !options.has('f')) throw new CommandError('missing operand');
  for (const name of options.names) {
    if (options.has('rR') && /^\.\.?$/.test(baseName(name))) {
      call.complain(`refusing to remove '.' or '..' directory: skipping '${name}'`);
    } else if (options.has('rR') && /^\/+$/.test(name)) call.complain("it is dangerous to operate recursively on '/'");
    else remove(call, name, options);
  }
};

/** Each source that exists, with its new name. */
function pairsOf(call: Call, options: Options): [from: string, to: string, entry: Entry][] {
  const sources = [...options.names];
  const last = options.value('t') ?? sources.pop();
  if (last === undefined) throw new CommandError('missing file operand');
  if (sources.length === 0) throw new CommandError(`missing destination file operand after '${last}'`);
  const goesInside = isFolder(call.peek(last)) && !options.has('T');
  if (!goesInside && (sources.length > 1 || options.has('t'))) {
    throw new CommandError(`target '${last}': ${call.peek(last) ? 'Not a directory' : 'No such file or directory'}`);
  }
  return sources.flatMap((from) => {
    const entry = call.entry(from, `cannot stat '${from}'`, call.name === 'cp' && !options.has('rRa'));
    return entry ? [[from, goesInside ? inside(last, baseName(from)) : last, entry]] : [];
  });
}

/** Says what stands in the way, or asks where it should. */
function mayPlace(call: Call, from: string, to: string, entry: Entry, options: Options): boolean {
  const [there, verb] = [call.peek(to), call.name === 'cp' ? 'copy' : 'move'];
  const refuse = (message: string): false => {
    call.complain(message);
    return false;
  };
  if (to.endsWith('/') && !isFolder(there) && !isFolder(entry)) {
    return refuse(`cannot ${verb} '${from}' to '${to}': Not a directory`);
  }
  if (!call.attempt(`cannot ${verb} '${from}' to '${to}'`, () => call.files.locate(call.path(to)))) return false;
  if (there === entry && call.files.locate(call.path(from)) === call.files.locate(call.path(to))) {
    return refuse(`'${from}' and '${to}' are the same file`);
  }
  if (isFolder(entry) && isUnder(call.files.locate(call.path(to)), call.files.locate(call.path(from)))) {
    return refuse(`cannot ${verb} a directory, '${from}', into itself, '${to}'`);
  }
  if (!there) return true;
  if (isFolder(entry) && !isFolder(there))
    return refuse(`cannot overwrite non-directory '${to}' with directory '${from}'`);
  if (isFolder(there) && !isFolder(entry)) return refuse(`cannot overwrite directory '${to}' with non-directory`);
  return isFolder(entry) || (!options.has('n') && (!options.has('i') || call.confirm(`overwrite '${to}'`)));
}

function copy(call: Call, from: string, to: string, entry: Entry, options: Options): void {
  const { files } = call;
  if (isFolder(entry) && !options.has('rRa')) {
    call.complain(`-r not specified; omitting directory '${from}'`);
    return;
  }
  if (!mayPlace(call, from, to, entry, options)) return;
  const [source, path, isNew] = [call.path(from), call.path(to), !call.peek(to)];
  const read = (): unknown => entry.target ?? (isFolder(entry) ? files.names(source) : files.read(source));
  if (!call.attempt(`cannot open '${from}' for reading`, read)) return;
  const write = (): void => {
    if (options.has('f') && entry.bytes && !isNew && whyNot(() => files.checkWrite(path))) files.remove(path);
    if (entry.bytes !== undefined) files.write(path, entry.bytes, entry.mode & 0o755);
    else if (isNew) files.create(path, { ...entry, mode: entry.mode | 0o700 });
  };
  if (!call.attempt(`cannot create ${isFolder(entry) ? 'directory' : 'regular file'} '${to}'`, write)) return;
  if (options.has('v')) call.print(`'${from}' -> '${to}'`);
  for (const name of isFolder(entry) ? files.names(source) : []) {
    const inner = call.entry(inside(from, name), `cannot stat '${inside(from, name)}'`, false);
    if (inner) copy(call, inside(from, name), inside(to, name), inner, options);
  }
  if (entry.target || path === '/dev/null') return;
  if (options.has('pa')) files.alter(path, { mode: entry.mode, time: entry.time });
  else if (isNew) files.alter(path, { mode: entry.mode & 0o755 });
}

const cp: Command = (call) => {
  const options = call.options();
  for (const [from, to, entry] of pairsOf(call, options)) copy(call, from, to, entry, options);
};

const mv: Command = (call) => {
  const options = call.options();
  for (const [from, to, entry] of pairsOf(call, options)) {
    const move = (): void => call.files.rename(call.path(from), call.path(to));
    const moves = mayPlace(call, from, to, entry, options) && call.attempt(`cannot move '${from}' to '${to}'`, move);
    if (moves && options.has('v')) call.print(`renamed '${from}' -> '${to}'`);
  }
};

const rmdir: Command = (call) => {
  const { names, has, value } = call.options();
  if (names.length === 0) throw new CommandError('missing operand');
  const removeFolder = (name: string): void => {
    const isSpared = value('ignore-fail-on-non-empty') !== undefined && isFolder(call.peek(name));
    if (isSpared && call.namesIn(name, name)?.length !== 0) return;
    if (has('v')) call.print(`rmdir: removing directory, '${name}'`);
    const isGone = call.attempt(`failed to remove '${name}'`, () => {
      if (!isFolder(call.files.entry(call.path(name), false))) throw new FileError('ENOTDIR', name);
      call.files.remove(call.path(name));
    });
    const above = name.replace(/\/*[^/]+\/*$/, '');
    if (isGone && has('p') && above !== '') removeFolder(above);
  };
  names.forEach(removeFolder);
};

const ln: Command = (call) => {
  const { names, has, spelt } = call.options();
  if (!has('s')) throw cannot('make hard links. ln -s makes the usual kind');
  if (names.length > 2) throw cannot('make several links at once');
  const [target = '', name = '.'] = names;
  return call.pass([...spelt('sf'), target, isFolder(call.peek(name)) ? inside(name, baseName(target)) : name]);
};

const touch: Command = (call) => {
  const { names, has, value } = call.options();
  if (names.length === 0) throw new CommandError('missing file operand');
  const [, day, clock = '00:00'] = /^(\d{4}-\d\d-\d\d)(?:[ T]([\d:]+)Z?)?$/.exec(value('d') ?? '') ?? [];
  const given = Date.parse(`${day}T${clock}Z`);
  if (has('d') && Number.isNaN(given)) throw cannot(`read the date '${value('d')}'. Write it as 2026-01-05 10:30`);
  for (const name of names.filter((each) => !has('c') || call.peek(each))) {
    call.attempt(`cannot touch '${name}'`, () => {
      if (!call.peek(name) && !name.endsWith('/')) call.files.write(call.path(name), '');
      call.files.alter(call.path(name), { time: has('d') ? given : call.files.tick() });
    });
  }
};

const mkdir: Command = (call) => {
  const { names, spelt } = call.options();
  return call.pass([...spelt('pv'), '--', ...names]);
};

export const CHANGING_COMMANDS: Record<string, Command> = { rm, cp, mv, rmdir, ln, touch, mkdir };
