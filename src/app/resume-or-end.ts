import type { GameEntry } from '../core/game.ts';
import type { Suspended } from '../core/profile.ts';
import type { Effect, Scene } from '../core/screen.ts';
import { withoutBrackets } from '../ui/menu.ts';
import { menuScene } from '../ui/menu-screen.ts';

export function resumeOrEndScene(
  entry: GameEntry,
  suspended: Suspended,
  request: Extract<Effect, { type: 'play' }>,
): Scene {
  return menuScene(() => ({
    title: 'Points ahead',
    intro: `You have a suspended game of ${withoutBrackets(entry.menuLabel)} (${suspended.label}), and this is a different one. Which line shall we take?`,
    label: 'Resume or start anew?',
    items: [
      {
        label: '[R]esume the suspended game',
        about: 'Carry on where you stopped.',
        effects: [{ ...request, suspended: 'resume' }],
      },
      {
        label: '[E]nd it and start the new one',
        about: 'The old game ends as it stands.',
        effects: [{ ...request, suspended: 'end' }],
      },
    ],
    help: ['Each game has room for one suspended journey. Ending it counts what you had earned so far.'],
  }));
}
