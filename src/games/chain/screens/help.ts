import { HINT_COST } from '../points.ts';
import type { AskedRules } from '../preferences.ts';
import { HINTS_IN_A_GAME } from '../state.ts';
import { ruleText } from './wording.ts';

export function chainHelp(rule: AskedRules): string[] {
  return [
    `Each word must begin with the ${ruleText(rule)} of the one before. The last player in wins. A word scores 5 points a letter, and 1 for each word already in the chain.`,
    'You have three lives. A wrong link, a repeat (when restricted) or running out of time costs one. A word that the list lacks costs nothing. If a link has no answer it shortens, or a fresh word is dealt.',
    rule.byLevel || rule.chance === 'level'
      ? 'A computer has three lives, and only so many words for each link. Watch what it runs short of, and send that link back: with no word left it loses a life and passes.'
      : 'A computer has one life. It is out when its chance fails it, or when you corner it with a link that has no word left.',
    `A plural, or a name with "the", counts and links as the list spells it.${rule.answersToWin ? '' : ` You have ${HINTS_IN_A_GAME} hints, at ${HINT_COST} points each.`}`,
    'With voice on, F5 listens and stops the clock. Nothing is played until you confirm it with Enter.',
  ];
}
