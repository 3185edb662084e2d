import type { Context, Effect, Scene } from '../../../core/screen.ts';
import { bold, type Line, type Span, span } from '../../../ui/line.ts';
import { type Lobby, lobbyScene } from '../../../ui/lobby.ts';
import { exampleFor, languageOf } from '../lists.ts';
import { type Progress, preferredSetup, progressSchema } from '../setup.ts';
import { type LinkRule, linkSpan } from '../spelling.ts';
import { leadingFields, otherRuleFields } from './rule-fields.ts';
import { seatFields } from './seat-fields.ts';
import { chainHelp, ruleText } from './wording.ts';

function startEffect(values: Progress): Effect {
  const options = preferredSetup(values);
  if (options.list === '') return { type: 'notice', text: 'Type the path of your file, or choose another word list.' };
  return { type: 'play', game: 'chain', options };
}

function exampleLines(values: Progress): Line[] {
  const [word, answer] = exampleFor(values);
  const lang = languageOf(values.list, values.lang);
  const marked = (text: string, from: LinkRule['from']): Span[] => {
    const [start, end] = linkSpan(text, { ...values, from }, lang);
    return [bold(text.slice(0, start)), bold(text.slice(start, end), 'key'), bold(text.slice(end))];
  };
  const example = [...marked(word, values.from), span(' → ', 'dim'), ...marked(answer, 'start')];
  const pointers = example.map(({ text, tone }) => span((tone === 'key' ? '^' : ' ').repeat(text.length), 'key'));
  const rule = `Each word begins with the ${ruleText(values)} of the one before.`;
  return [rule, example, pointers];
}

function lobbyOf(values: Progress, context: Context): Lobby<Progress> {
  const suspended = context.profile.suspended.chain?.label;
  return {
    title: 'Last Letter',
    intro: exampleLines(values),
    label: 'Preferences',
    start: {
      label: 'Start',
      note: values.players.join(' v '),
      about: suspended
        ? `A game of ${suspended} is suspended; Enter offers it again.`
        : 'Take turns to add a word. The last player in wins.',
      effects: [startEffect(values)],
    },
    choices: leadingFields(values, context),
    more: [...seatFields(values, context), ...otherRuleFields(values, context)],
    help: chainHelp(values),
  };
}

export const lobby = (): Scene => lobbyScene('chain', progressSchema, lobbyOf);
