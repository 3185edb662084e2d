// The computer players of every game: their names, their manners and their few lines.
import cast from '../../assets/cast/computers.json' with { type: 'json' };
import { COMPUTER_LEVELS, type ComputerLevel } from '../core/online.ts';
import { type Line, span } from './line.ts';

export interface Character {
  name: string;
  manner: string;
  /** In a race: above 0 it starts fast and fades, and below 0 it finishes fast. */
  lean: number;
  greeting: string;
  won: string;
  lost: string;
}

/** Each name says that it is a computer's, wherever it is shown or stored. */
export const COMPUTERS: readonly Character[] = cast.map((each) => ({ ...each, name: `Computer ${each.name}` }));

/** The name of the computer in the `index`th such seat. Each level starts on its own third of the cast. */
export function computerName(level: ComputerLevel, index: number): string {
  const first = (COMPUTER_LEVELS.indexOf(level) * COMPUTERS.length) / COMPUTER_LEVELS.length;
  const round = Math.floor(index / COMPUTERS.length);
  return `${COMPUTERS[(first + index) % COMPUTERS.length]?.name}${round > 0 ? ` ${round + 1}` : ''}`;
}

export function characterNamed(name: string): Character | undefined {
  return COMPUTERS.find((each) => name.replace(/ \d+$/, '') === each.name);
}

/** Cut short at the end, the computers' names would all read alike. */
export function nameToFit(name: string, width: number): string {
  return name.length > width && characterNamed(name) ? name.replace('Computer', 'CPU') : name;
}

/** What a computer says once a game is over, as one line or none. */
export function partingLines(name: string | undefined, hasWon: boolean): Line[] {
  const character = characterNamed(name ?? '');
  return character ? [[span(`${name}: "${hasWon ? character.won : character.lost}"`, 'dim')]] : [];
}
