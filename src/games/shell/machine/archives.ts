// gzip and tar.
import { gunzipSync, gzipSync } from 'node:zlib';
import { isFolder, LIMITS } from '../world.ts';
import { type Call, type Command, CommandError, cannot, type Options } from './call.ts';

export const isGzip = (bytes: string): boolean => bytes.startsWith('\x1f\x8b');
export const isTar = (bytes: string): boolean => bytes.startsWith('ustar', 257);

/** Throws a RangeError if it holds far more than would fit on the disk. */
export const unzipped = (bytes: string): string =>
  gunzipSync(Buffer.from(bytes, 'latin1'), { maxOutputLength: LIMITS.worldBytes * 4 }).toString('latin1');

/** Nothing if the bytes cannot be restored. */
function converted(call: Call, name: string, bytes: string, restores: boolean): string | undefined {
  try {
    return restores ? unzipped(bytes) : gzipSync(Buffer.from(bytes, 'latin1')).toString('latin1');
  } catch (error) {
    if (error instanceof RangeError) call.session.pastLimit = 'files';
    call.complain(`${name}: not in gzip format`);
    return undefined;
  }
}

function filesFor(call: Call, { names, has }: Options, restores: boolean): string[] {
  const found: string[] = [];
  for (const name of names) {
    if (has('r') && isFolder(call.peek(name))) {
      call.walk(
        name,
        (each, { bytes }) => bytes !== undefined && each.endsWith('.gz') === restores && found.push(each),
      );
    } else found.push(restores && !call.peek(name) && call.peek(`${name}.gz`) ? `${name}.gz` : name);
  }
  return found;
}

export const gzip: Command = (call) => {
  const options = call.options(call.args.filter((arg) => !/^-\d$/.test(arg)));
  const { names, has } = options;
  const restores = call.name !== 'gzip' || has('d');
  const files = filesFor(call, options, restores);
  for (const { name, bytes } of files.length > 0 || names.length === 0 ? call.inputs(files) : []) {
    const prints = call.name === 'zcat' || has('c') || name === '-';
    const newName = restores ? name.replace(/\.gz$/, '').replace(/\.tgz$/, '.tar') : `${name}.gz`;
    if (!prints && newName === name) call.complain(`${name}: unknown suffix -- ignored`, 2);
    else if (!prints && newName.endsWith('.gz.gz'))
      call.complain(`${name} already has .gz suffix -- unchanged`, call.status);
    else if (!prints && call.peek(newName) && !has('f')) call.complain(`${newName} already exists; not overwritten`, 2);
    else {
      const result = converted(call, name, bytes, restores);
      if (result !== undefined && prints) call.stdout += result;
      if (result === undefined || prints) continue;
      call.attempt(newName, () => {
        call.files.write(call.path(newName), result);
        call.files.alter(call.path(newName), { ...call.peek(name), bytes: result });
        if (!has('k')) call.files.remove(call.path(name));
      });
    }
  }
};

export const tar: Command = async (call) => {
  const [first = '', ...rest] = call.args;
  // Without a dash, the letters may come in any order.
  const letters = /^\w/.test(first) ? `-${first.replace(/f(.*)/, '$1f')}` : first;
  const { names, has, value, values, spelt } = call.options([letters, ...rest]);
  const folder = value('C') ?? '.';
  if (!isFolder(call.peek(folder))) throw new CommandError(`${folder}: Cannot open: No such file or directory`, 2);
  if (has('c') && names.some((name) => /^(\/|\.\.)/.test(name))) {
    throw cannot('pack a path that starts with / or .. here. Use cd or -C first');
  }
  const members = names.map((name) => name.replace(/(?<=.)\/+$/, ''));
  const long = ['exclude', 'strip-components'].flatMap((key) => values(key).map((each) => `--${key}=${each}`));
  if (value('wildcards') !== undefined) long.push('--wildcards');
  for (const name of has('xt') ? members : []) {
    const { stdout, exitCode } = await call.library(['-t', ...spelt('f'), ...long, name]);
    if (stdout === '' && exitCode === 0) throw new CommandError(`${name}: Not found in archive`, 2);
  }
  const result = await call.library([...spelt('ctxrzavOfC'), ...long, ...members]);
  // It names the files among its errors, where the real one prints them.
  const isListed = has('v') && result.exitCode === 0 && result.stdout === '';
  call.take(isListed ? { stdout: result.stderr, stderr: '', exitCode: 0 } : result);
};
