import { expect, test } from 'vitest';
import { seededRandom } from '../../../../src/common/random.ts';
import { newProfile } from '../../../../src/core/profile.ts';
import { chainGame } from '../../../../src/games/chain/game.ts';
import { editorText } from '../../../../src/ui/line-editor.ts';

const profile = newProfile('Ada');
const library = { userFile: () => 'cat\ntiger\nrabbit\ntoad\ndog' };
const context = { player: { id: 'a', name: 'Ada' }, profile, settings: profile.settings, players: [], library };

/** Drives the screen, and stands in for the voice services. */
function voiceGame() {
  const options = { list: 'zoo.txt', first: 'cat', chance: 100, timer: 10, voice: true };
  const game = { state: undefined, effects: [] };
  const apply = ({ state, effects = [] }) => Object.assign(game, { state, effects: [...game.effects, ...effects] });
  const send = (event) => apply(chainGame.play.update(game.state, event, context));
  const asked = (name) => game.effects.filter(({ type, service }) => type === 'ask' && service === name);
  apply(chainGame.start(options, seededRandom(''), context));
  return Object.assign(game, {
    send,
    asked,
    press: (key) =>
      apply(
        chainGame.play
          .keys(game.state, context)
          .find(({ keys }) => keys.includes(key))
          .run(key),
      ),
    hear: (...guesses) => send({ type: 'reply', service: 'listen', id: asked('listen').at(-1).id, reply: { guesses } }),
  });
}

test("the opening word and the computer's are spoken, and a guess waits for Enter", () => {
  const game = voiceGame();
  game.press('f5');
  expect(game.asked('listen')[0].request).toMatchObject({ legal: ['tiger', 'toad'], decoys: ['cat', 'dog', 'rabbit'] });
  game.hear('dog', 'tiger');
  expect(game.state.chain.history).toHaveLength(1);
  game.press('down');
  game.press('enter');
  game.send({ type: 'tick', ms: 1200 });
  expect(game.asked('speak').map(({ request }) => request.text)).toEqual(['cat', 'rabbit']);
  expect(game.state.chain.seats[0].lives).toBe(3);
});

test('listening stops the timer, and leaves time to confirm', () => {
  const game = voiceGame();
  game.send({ type: 'tick', ms: 9900 });
  game.press('f5');
  game.send({ type: 'tick', ms: 8000 });
  game.hear('tiger');
  game.send({ type: 'tick', ms: 3900 });
  expect(game.state.chain.seats[0].lives).toBe(3);
  game.send({ type: 'tick', ms: 100 });
  expect(game.state.chain.seats[0].lives).toBe(2);
});

test('typing takes over from listening, and a late guess is dropped', () => {
  const game = voiceGame();
  game.press('f5');
  game.send({ type: 'key', name: 't', text: 't' });
  expect(game.effects.at(-1)).toEqual({ type: 'cancel', service: 'listen' });
  game.hear('dog');
  expect(editorText(game.state.editor)).toBe('t');
});
