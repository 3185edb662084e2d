// Runs inside real-bash.sh. Reads trials as JSON, runs each in the real bash with no privilege, and prints what they did.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';

if (process.pid !== 1) throw new Error('This must be the first process of its own namespace.');
process.title = 'init';
for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.on(signal, () => {});

const LAST_PID = 3;
const SHELL_PID = 200;
const UNPRIVILEGED = ['--inh-caps=-all', '--ambient-caps=-all', '--bounding-set=-all', '--no-new-privs'];
const env = { HOME: '/home/you', USER: 'you', SHELL: '/bin/bash', PATH: '/usr/bin:/bin', LANG: 'C.UTF-8' };
const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

function startBash(pid, script, stdio) {
  fs.writeFileSync(`/run/${pid}`, script);
  fs.writeSync(LAST_PID, `${pid - 1}`, 0);
  // From a file, so that pgrep -f finds nothing of the line in the shell's own arguments.
  const args = [...UNPRIVILEGED, 'bash', '-c', `. /run/${pid}`];
  const child = spawn('setpriv', args, { env, stdio, timeout: 20_000, killSignal: 'SIGKILL' });
  if (child.pid !== pid) throw new Error(`Wanted PID ${pid}, and got ${child.pid}.`);
  return child;
}

/** Each is a `cat` under another name, which waits for input that never comes. */
async function startProcess({ pid, name, stubborn }) {
  if (!fs.existsSync(`/run/${name}`)) fs.symlinkSync('/usr/bin/cat', `/run/${name}`);
  const script = `${stubborn ? "trap '' HUP INT QUIT TERM;" : ''} exec -a ${name} /run/${name}`;
  const child = startBash(pid, script, ['pipe', 'ignore', 'ignore']);
  while (!fs.readFileSync(`/proc/${pid}/stat`, 'utf8').includes(`(${name}) S`)) await pause(1);
  return child;
}

/** A signal takes a moment, so each command first waits until every process is asleep or gone. */
const settling = (processes) => `__settle() {
  local pid stat
  for pid in ${processes.map(({ pid }) => pid).join(' ')}; do
    while read -r stat < /proc/$pid/stat && [[ $stat != *') S '* ]]; do :; done 2> /dev/null
  done
  return 0
}
set -T; trap __settle DEBUG`;

async function runLines(shell, lines) {
  const script = `shopt -s expand_aliases
    ${shell.memory}
    ${shell.functions.map(([, source]) => source).join('\n')}
    __old=$OLDPWD; cd ${quoted(shell.folder)}; OLDPWD=$__old
    ${shell.processes.length > 0 ? settling(shell.processes) : ''}
    trap '{ echo $? > /run/status; echo "$PWD" > /run/folder; { alias; declare -p; declare -f; } > /run/memory; } 2> /dev/null' EXIT
    ${shell.status === 0 ? ':' : `(exit ${shell.status})`}
    ${lines.map((line) => `eval ${quoted(line)}`).join('\n')}`;
  const streams = ['stdout', 'stderr'].map((name) => {
    fs.rmSync(`/run/${name}`, { force: true });
    return fs.openSync(`/run/${name}`, 'a');
  });
  await once(startBash(SHELL_PID, script, ['ignore', ...streams]), 'exit');
  for (const stream of streams) fs.closeSync(stream);
  const read = (name) => fs.readFileSync(`/run/${name}`, 'utf8');
  // Some of bash's own variables cannot be set.
  const memory = read('memory').replace(
    /^declare -\S+ (BASH(OPTS|PID|_\w+)|SHELLOPTS|E?UID|PPID|GROUPS|DIRSTACK|FUNCNAME)\b.*/gm,
    '',
  );
  const after = { folder: read('folder').slice(0, -1), status: Number(read('status')), memory };
  return { stdout: read('stdout'), stderr: read('stderr'), shell: { ...after, functions: [], processes: [] } };
}

function layOut(files) {
  for (const top of ['/home', '/tmp']) {
    for (const name of fs.readdirSync(top)) fs.rmSync(`${top}/${name}`, { recursive: true });
  }
  const paths = Object.keys(files).sort();
  for (const path of paths) {
    const { bytes, target } = files[path];
    if (target !== undefined) fs.symlinkSync(target, path);
    else if (bytes !== undefined) fs.writeFileSync(path, bytes, 'latin1');
    else fs.mkdirSync(path);
  }
  for (const path of paths) {
    const { mode, time, target } = files[path];
    if (target === undefined) fs.chmodSync(path, mode);
    fs.lutimesSync(path, time / 1000, time / 1000);
  }
}

function filesUnder(folder, files = {}) {
  for (const name of fs.readdirSync(folder)) {
    const path = `${folder}/${name}`;
    const stat = fs.lstatSync(path);
    files[path] = { mode: stat.mode & 0o7777, time: stat.mtimeMs };
    if (stat.isSymbolicLink()) files[path].target = fs.readlinkSync(path);
    else if (stat.isFile()) files[path].bytes = fs.readFileSync(path, 'latin1');
    else if (stat.isDirectory() && name !== '.git') filesUnder(path, files);
  }
  return files;
}

async function runTrial({ world, lines, test }) {
  layOut(world.files);
  const children = [];
  for (const each of world.shell.processes) children.push(await startProcess(each));
  const { stdout, stderr, shell } = await runLines(world.shell, lines);
  const processes = world.shell.processes.filter(({ pid }) => fs.existsSync(`/proc/${pid}`));
  const files = { ...filesUnder('/home'), ...filesUnder('/tmp') };
  const tested = test && (await runLines({ ...shell, folder: world.shell.folder, processes }, [test])).stdout;
  const running = children.filter((child) => child.kill('SIGKILL'));
  await Promise.all(running.map((child) => once(child, 'exit')));
  return { stdout, stderr, tested, world: { files, shell: { ...shell, memory: '', processes } } };
}

const { worlds, trials } = JSON.parse(fs.readFileSync(0, 'utf8'));
const effects = [];
for (const trial of trials) effects.push(await runTrial({ ...trial, world: worlds[trial.world] }));
process.stdout.write(JSON.stringify(effects));
