import { counted } from '../../common/text.ts';

export const RIDDLES_IN_A_GAME = 5;

export const MODES = ['easy', 'recommended', 'hard'] as const;
export type Mode = (typeof MODES)[number];

export interface Allowance {
  tries: number;
  retries: number;
}

export const ALLOWANCES: Record<Mode, Allowance> = {
  easy: { tries: 3, retries: 2 },
  recommended: { tries: 2, retries: 2 },
  hard: { tries: 2, retries: 0 },
};

export function allowanceText({ tries, retries }: Allowance): string {
  return `${counted(tries, 'try', 'tries')}, ${retries === 0 ? 'no retries' : `then ${counted(retries, 'retry', 'retries')}`}`;
}
