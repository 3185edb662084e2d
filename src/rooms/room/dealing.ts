import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import { seededRandom } from '../../common/random.ts';
import type { FlagValues } from '../../core/flags.ts';
import type { Library } from '../../core/library.ts';
import type { Refusal } from '../../core/online.ts';
import type { RoomGame } from '../entry.ts';
import { malformed } from '../protocol/server-messages.ts';
import { contentIdOf, hasOwnContent, setupSchema } from '../protocol/setup.ts';
import type { ContentUsed, NextDeal, Plan } from './state.ts';

export interface DealRequest extends ContentUsed {
  /** As JSON, and not yet checked. */
  setup: string;
  seed: string;
}

/** Plain data, because it comes from a worker. */
export type DealReply = Refusal | { game: string; summary: Omit<Plan, 'game' | 'setup'>; next: NextDeal };

/** Checks a setup, and deals one game of it. This can be slow, so a server calls it in a worker. */
export function dealGame(games: readonly RoomGame[], library: Library, request: DealRequest): DealReply {
  const parsed = v.safeParse(setupSchema(games), JSON.parse(request.setup), { abortEarly: true });
  if (!parsed.success) return malformed(parsed.issues[0], 'setup.');
  const setup = parsed.output;
  const game = games.find(({ id }) => id === setup.game) as RoomGame;
  const contentId = contentIdOf(game, setup);
  try {
    const { deal, dealt = request.dealt } = game.setup.deal(setup, {
      number: (request.played[contentId] ?? 0) + 1,
      dealt: request.dealt,
      random: seededRandom(request.seed),
      library,
    });
    const options = Object.fromEntries(Object.entries(setup).filter(([name]) => name in game.flags)) as FlagValues;
    return {
      game: game.id,
      summary: {
        about: game.setup.describe(setup),
        options,
        contentId,
        hasOwnContent: hasOwnContent(game, setup),
      },
      next: { deal: JSON.stringify(deal), dealt },
    };
  } catch (error) {
    if (error instanceof InputError) return { reason: 'bad-setup', message: error.message.slice(0, 400) };
    throw error;
  }
}
