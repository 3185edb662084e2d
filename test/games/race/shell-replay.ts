import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import files from '../../../assets/shell/files.json' with { type: 'json' };

const PROMPT = /<<(\d+) (.*)>>$/;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** An interactive bash in a terminal. Its home is `scratch`, and neither it nor git reads the machine's settings. */
export async function openBash(scratch) {
  const home = realpathSync(scratch);
  for (const [path, lines] of Object.entries(files)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), `${lines.join('\n')}\n`);
  }
  const env = {
    PATH: '/usr/bin:/bin',
    HOME: home,
    TMPDIR: home,
    TERM: 'dumb',
    LC_ALL: 'C',
    HISTFILE: '',
    PS1: '<<$? \\w>>',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_ATTR_NOSYSTEM: '1',
    GIT_TEMPLATE_DIR: '',
    GIT_CEILING_DIRECTORIES: dirname(home),
    GIT_PAGER: 'cat',
  };
  // 76 columns is the room on screen, and ls fits its own columns to that.
  const bash = spawn('bash', ['--noprofile', '--norc', '--noediting', '-i'], {
    cwd: home,
    env,
    cols: 76,
    name: 'dumb',
  });
  const exited = new Promise((resolve) => bash.onExit(resolve));
  let printed = '';
  bash.onData((text) => (printed += text));

  async function until(pattern) {
    for (const deadline = Date.now() + 20_000; !pattern.test(printed); await pause(1)) {
      if (Date.now() > deadline) throw new Error(`bash never printed ${pattern}:\n${printed}`);
    }
  }

  async function enter(command, reply) {
    printed = '';
    bash.write(`${command}\r`);
    if (reply) {
      await until(/\? $/);
      bash.write(`${reply}\r`);
    }
    await until(PROMPT);
    const [, status, folder] = PROMPT.exec(printed);
    const lines = printed.replace(PROMPT, '').replaceAll(home, '/home/ada').split('\r\n').slice(1, -1);
    return {
      status: Number(status),
      folder,
      lines: inStartOrder(lines, bash.pid).map((line) => withoutTabs(line).trimEnd()),
    };
  }

  await until(PROMPT);
  await enter('umask 022; chmod -R u=rwX,go=rX station');
  return {
    /** bash reports a job's change at some later prompt, so for `late` output Enter is pressed until it comes. */
    async run(command, { reply, late } = {}) {
      let result = await enter(command, reply);
      for (let tries = 0; late && !result.lines.some(Boolean) && tries < 500; tries++) {
        await pause(10);
        result = await enter('');
      }
      return late ? { ...result, lines: result.lines.filter(Boolean) } : result;
    },
    /** On a hang-up, bash ends its own jobs. */
    async close() {
      bash.kill('SIGHUP');
      await exited;
    },
  };
}

/** ps lists by process id, and ids start again from the lowest once the system has used them all. */
function inStartOrder(lines, bashId) {
  const [header = '', ...rows] = lines;
  const column = header.trim().split(/\s+/).indexOf('PID');
  if (column < 0) return lines;
  const hasWrapped = (row) => Number(row.trim().split(/\s+/)[column]) < bashId;
  return [header, ...rows.filter((row) => !hasWrapped(row)), ...rows.filter(hasWrapped)];
}

function withoutTabs(line) {
  return line.split('\t').reduce((left, right) => left + ' '.repeat(8 - (left.length % 8)) + right);
}
