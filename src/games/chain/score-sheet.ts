import * as v from 'valibot';
import { highest, sum } from '../../common/numbers.ts';
import { counted } from '../../common/text.ts';
import type { ScoreSheet, Stamp } from '../../core/score-sheet.ts';
import { bold, type Line, paragraph, span } from '../../ui/line.ts';

const CHAIN_LINES = 4;

export const detailsSchema = v.object({
  /** The whole chain, first word included. */
  words: v.array(v.string()),
  won: v.boolean(),
  drawn: v.boolean(),
  /** The game played this seat, so the result scores nothing and earns no stamp. */
  auto: v.boolean(),
  points: v.number(),
  /** This seat's own answers, without repeats or words that were allowed by agreement. */
  answers: v.number(),
  longest: v.string(),
  livesLost: v.number(),
  /** A word of this seat's left a computer with no answer. */
  cornered: v.boolean(),
  /** A built-in list's name, or `file`. */
  list: v.string(),
  letters: v.number(),
  level: v.string(),
  /** 100 when the computer played by level. */
  chance: v.number(),
  byLevel: v.optional(v.boolean()),
  hints: v.optional(v.number()),
  /** The kinds of the other seats. */
  rivals: v.array(v.string()),
});
export type ChainDetails = v.InferOutput<typeof detailsSchema>;

export function letterCount(word: string): number {
  return word.match(/\p{L}/gu)?.length ?? 0;
}

/** A feat counts only when a person did it, on a list that they did not write. */
function stamp(title: string, feat: string, goal: number, inGame: (game: ChainDetails) => number): Stamp<ChainDetails> {
  const fairly = (game: ChainDetails): number => (game.auto || game.list === 'file' ? 0 : inGame(game));
  return { title, feat, goal, reached: (results) => highest(results.map(({ details }) => fairly(details))) };
}

function isGiantKilling({ won, level, chance, answers, rivals, hints }: ChainDetails): boolean {
  const isHard = level === 'hard' && chance >= 90 && rivals.every((kind) => kind === 'computer');
  return won && isHard && !hints && answers >= 10;
}

function outcomeLines({ words, won, drawn, auto, answers, livesLost, hints }: ChainDetails): Line[] {
  const ending = won ? bold('✓ Won', 'good') : drawn ? bold('= Drawn', 'accent') : bold('✗ Not won', 'bad');
  return [
    [ending, auto ? ' by autopilot' : '', ` · ${counted(words.length, 'word')}`],
    `${counted(answers, 'answer')}, ${counted(livesLost, 'life', 'lives')} lost${hints ? `, ${counted(hints, 'hint')}` : ''}`,
  ];
}

function wordLines({ words, longest }: ChainDetails, width: number): Line[] {
  const chain = paragraph(words.slice(-width).join(' → '), width, 'dim');
  return [
    ['Longest: ', span(longest || 'none', 'accent')],
    ...(chain.length > CHAIN_LINES ? [[span('…', 'dim')], ...chain.slice(1 - CHAIN_LINES)] : chain),
  ];
}

const unlessAuto = (details: ChainDetails, value: number): number => (details.auto ? 0 : value);

export const chainSheet: ScoreSheet<ChainDetails> = {
  details: detailsSchema,
  scoreText: ({ score, details }) => (details.auto ? 'auto' : `${score}${details.won ? ' ★' : ''}`),
  figures: [
    {
      title: 'Answers',
      column: { title: 'Answers', width: 7 },
      value: ({ details }) => unlessAuto(details, details.answers),
    },
    { title: 'Chain', value: ({ details }) => unlessAuto(details, details.words.length) },
    {
      title: 'Longest word',
      column: { title: 'Longest', width: 7 },
      value: ({ details }) => unlessAuto(details, letterCount(details.longest)),
    },
  ],
  breakdown: ({ details }, width) => [...outcomeLines(details), ...wordLines(details, width)],
  sharedBreakdown: ({ details }) => outcomeLines(details),
  tally: (results) =>
    `${counted(sum(results.map(({ details }) => unlessAuto(details, details.answers))), 'word')} coupled`,
  stamps: [
    stamp('Long Haul', 'Give 25 answers in one game', 25, ({ answers }) => answers),
    stamp('Wide Load', 'Couple a word of 12 letters or more', 12, ({ longest }) => letterCount(longest)),
    stamp('Triple Coupling', 'Give 5 answers with three-letter links', 5, (game) =>
      game.letters === 3 ? game.answers : 0,
    ),
    stamp('Buffer Stop', 'Corner the computer on one-letter links', 1, (game) =>
      Number(game.cornered && game.letters === 1),
    ),
    stamp('Giant Killer', 'Beat Hard unaided (by level, or 90+) in 10+ words', 1, (game) =>
      Number(isGiantKilling(game)),
    ),
  ],
};
