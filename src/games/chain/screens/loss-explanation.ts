import { wouldHaveWorked } from '../answers.ts';
import type { ChainState } from '../state.ts';
import type { PlayState } from './play-state.ts';
import { linkText, quoted } from './wording.ts';

const SUGGESTIONS = 3;

function lastMistake({ history, link, lang }: ChainState): string[] {
  const mistake = history.at(-2);
  if (mistake?.kind === 'timeout') return ['Time ran out.'];
  if (mistake?.kind === 'repeat') return [`${quoted(mistake.word)} had been used.`];
  return mistake?.kind === 'wrong-link' ? [`${quoted(mistake.word)} does not begin with ${linkText(link, lang)}.`] : [];
}

/** What cost the last life, and what would have saved it. Empty unless the game ended that way. */
export function explainLoss({ chain, lexicon }: PlayState): string {
  if (chain.history.at(-1)?.kind !== 'out-of-lives') return '';
  const words = wouldHaveWorked(chain, lexicon, SUGGESTIONS);
  return [...lastMistake(chain), ...(words.length > 0 ? [`Would have worked: ${words.join(', ')}.`] : [])].join(' ');
}
