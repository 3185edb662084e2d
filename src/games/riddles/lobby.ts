import type { MenuItem } from '../../core/menu.ts';
import { menuScene } from '../../core/menu-screen.ts';
import { progressOf } from '../../core/profile.ts';
import type { Context, Scene } from '../../core/screen.ts';
import { ALLOWANCES, allowanceText, MODES, type Mode } from './modes.ts';
import { RULES } from './play.ts';
import { progressSchema } from './progress.ts';

const MODE_TEXTS: Record<Mode, [label: string, about: string]> = {
  easy: ['[E]asy       ', 'The stopping service: room to think, and a tip with each retry.'],
  recommended: ['[R]ecommended', 'The express: two clear shots, then a tip with each retry.'],
  hard: ['[H]ard       ', 'The night mail: no stops, no tips, no sympathy.'],
};

const ITEMS: MenuItem[] = [
  ...MODES.map(
    (mode): MenuItem => ({
      label: MODE_TEXTS[mode][0],
      note: allowanceText(ALLOWANCES[mode]),
      about: MODE_TEXTS[mode][1],
      effects: [
        { type: 'remember', game: 'riddles', progress: { mode } },
        { type: 'back' },
        { type: 'play', game: 'riddles', options: { mode } },
      ],
    }),
  ),
  { label: '[B]ack', about: 'Return to the station.', effects: [{ type: 'back' }] },
];

export function lobby({ profile }: Context): Scene {
  const page = {
    title: 'Riddles',
    intro: 'Five riddles, each with a one-word answer. No timer: this train waits.',
    label: 'Choose your ticket',
    items: ITEMS,
    help: RULES,
  };
  return menuScene(() => page, MODES.indexOf(progressOf(profile, 'riddles', progressSchema).mode));
}
