import { pause } from './pty.ts';

/** Sends keys at a steady pace, and times each until the game next writes what `echoes` recognises. */
export async function echoTimes(session, keys, msPerKey, echoes = (_key, _written) => true) {
  const times = [];
  const waiting = [];
  const listener = session.child.onData((written) => {
    while (waiting.length > 0 && echoes(waiting[0].key, written))
      times.push(performance.now() - waiting.shift().sentAt);
  });
  const start = performance.now();
  for (const [index, key] of [...keys].entries()) {
    await pause(start + (index + 1) * msPerKey - performance.now());
    waiting.push({ key, sentAt: performance.now() });
    session.type(key);
  }
  if (keys.length > 0) await pause(200);
  listener.dispose();
  return times;
}
