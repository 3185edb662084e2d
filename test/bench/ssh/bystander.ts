// A guest who only types, in a process of their own, so that the crowd's scripts cannot delay the timing.
import { pause } from '../../support/pty.ts';
import { arrive } from './school.ts';

/** No screen has these, so one in the output is the echo of that key. */
const letters = [...'αβγδεζηθικλμνξοπρστυφχψω'];
/** Quicker than anyone types, so that a short stall is not missed. */
const KEY_MS = 40;

const game = await arrive(JSON.parse(process.argv[2] as string), 'bystander');
game.type('rh');
await game.sees('1 of 5');
game.stopReading();

const sentAt = new Map<string, number>();
let times: number[] = [];
let isTyping = false;
game.channel.on('data', (bytes: Buffer) => {
  for (const [letter, at] of sentAt)
    if (bytes.includes(letter) && sentAt.delete(letter)) times.push(performance.now() - at);
});

async function type(): Promise<void> {
  times = [];
  while (isTyping) {
    for (const letter of letters) {
      if (!isTyping) break;
      sentAt.set(letter, performance.now());
      game.type(letter);
      await pause(KEY_MS * (0.5 + Math.random()));
    }
    while (sentAt.size > 0) await pause(1);
    game.type('\x15');
    // A letter that lands where it already stands would not be painted.
    letters.push(letters.shift() as string);
    await pause(KEY_MS);
  }
  process.send?.(times);
}

process.on('message', (message) => {
  isTyping = message === 'start';
  if (isTyping) void type();
});
process.on('disconnect', () => process.exit());
process.send?.('ready');
