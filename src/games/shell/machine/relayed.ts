// Commands of just-bash's that are nearly right. Each is given only the options of its page, as it may ignore others.
import { USER } from '../world.ts';
import { type Command, CommandError, cannot } from './call.ts';

const ANY_LETTER = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123';

const unescaped = (text: string): string => text.replaceAll('\\n', '\n').replaceAll('\\t', '\t');

const onText: Command = (call) => {
  const { names, spelt } = call.options();
  return call.passText(spelt(ANY_LETTER).map(unescaped), names, call.name === 'diff' ? 2 : 1);
};

/** For a command that can take any bytes. */
const onBytes: Command = async (call) => {
  const { names, spelt } = call.options();
  if (names.length === 0 && call.wiring.keys) return onText(call);
  const files = Array.from(call.inputs(names), ({ name }) => name.replace(/^-(?=.)/, './-'));
  if (files.length > 0) await call.pass([...spelt(ANY_LETTER), ...files]);
};

const cat: Command = async (call) => {
  const { names, has } = call.options();
  if (has(ANY_LETTER)) return onBytes(call);
  for (const { bytes } of call.inputs(names)) call.stdout += bytes;
};

const tr: Command = (call) => {
  const { names, has, spelt } = call.options(call.args, true);
  const extra = names[has('d') && !has('s') ? 1 : 2];
  if (extra !== undefined) throw new CommandError(`extra operand '${extra}'`);
  if (names.length === 0) throw new CommandError('missing operand');
  if (names[1] === '' && !has('d')) throw new CommandError('the second set must not be empty');
  if (/\[.\*\d*\]/.test(names[1] ?? '')) throw cannot('repeat with [x*]. The last character is repeated anyway');
  const fromOctal = (whole: string, digits?: string): string =>
    digits ? String.fromCharCode(Number.parseInt(digits, 8)) : whole;
  const sets = names.map((set) => set.replace(/\\\\|\\([0-7]{1,3})/g, fromOctal));
  for (const [range, from = '', to = ''] of sets.flatMap((set) => [...set.matchAll(/([^\\])-([^\\])/g)])) {
    if (from > to) throw new CommandError(`range-endpoints of '${range}' are in reverse collating sequence order`);
  }
  return call.passText([...spelt('dsc'), '--', ...sets], []);
};

const printfOrEcho: Command = (call) => {
  const readsEscapes = call.name === 'printf' || /^-n?e/.test(call.args[0] ?? '');
  const highByte = /(?<!\\)\\(x[89a-f][\da-f]|0?[23][0-7]{2})/i.exec(call.args[call.name === 'echo' ? 1 : 0] ?? '');
  if (readsEscapes && highByte) throw cannot(`print the byte ${highByte[0]}. base64 -d can make any bytes`);
  return call.pass();
};

export const RELAYED_COMMANDS: Record<string, Command> = {
  ...Object.fromEntries(['rev', 'diff', 'paste', 'comm', 'fold'].map((name) => [name, onText])),
  cat,
  tr,
  printf: printfOrEcho,
  echo: printfOrEcho,
  md5sum: onBytes,
  sha256sum: onBytes,
  async nl(call) {
    await onText(call);
    call.stdout = call.stdout.replace(/^( +)\t$/gm, '$1 ').replace(/[^\n]$/, '$&\n');
  },
  column(call) {
    if (!call.options().has('t')) throw cannot('use column without -t');
    return onText(call);
  },
  date(call) {
    const { names, spelt } = call.options();
    return call.pass([...spelt('du'), ...names]);
  },
  basename(call) {
    if (call.args.length > 2 && !call.args[0]?.startsWith('-'))
      throw new CommandError(`extra operand '${call.args[2]}'`);
    return call.pass();
  },
  stat(call) {
    const { names, value } = call.options();
    const format = value('c')?.replace(/%[UG]/g, USER);
    if (/%[^nsaAF]/.test(format ?? '')) throw cannot('use that format. man stat lists those that work');
    return call.pass([...(format === undefined ? [] : ['-c', format]), ...names]);
  },
};
