import { andThen, ask, type Effect, type InputEvent, type Step, step } from '../../../core/screen.ts';
import { type Editor, editorWith, typeInto } from '../../../ui/line-editor.ts';
import { type Answer, answerText, isSameAnswer, readAnswer, toggleFlag } from '../answer.ts';
import { allSamples, type Challenge, filledIn, hiddenCaseText } from '../challenge.ts';
import { failureText, MATCH, type MatchReply, type MatchRequest, PATTERN_LIMIT } from '../matching.ts';
import { moduleOf, type Samples } from '../puzzle.ts';
import type { Failure } from '../types/contract.ts';
import { answerOf, assessmentOf, type Boxes, focused, isJudged, type SavedSolving, type Solving } from './state.ts';

const ATTEMPTS_KEPT = 100;
const ERASING_KEYS = ['backspace', 'delete', 'ctrl-w', 'alt-backspace', 'ctrl-u'];
const BROKEN_LESSON = "This lesson's par marks nothing in its text. Run the check command on its pack.";

export function boxesWith({ pattern, replacement, flags = '' }: Partial<Answer>): Boxes {
  return { editor: editorWith(pattern), replacement: editorWith(replacement), flags };
}

export function startSolving(challenge: Challenge): Step<Solving> {
  const { draft, flags, given } = challenge;
  return requestMatches({
    challenge,
    ...boxesWith({ ...draft, flags }),
    focus: given === 'pattern' ? 'replacement' : 'editor',
    attempts: [],
    revealed: [],
    ms: 0,
    keystrokes: 0,
    backspaces: 0,
    hintsTaken: 0,
    asked: 0,
    page: 0,
  });
}

export function resumeSolving(saved: SavedSolving): Step<Solving> {
  const state = { ...saved, asked: 0, page: 0, showsHint: saved.hintsTaken > 0 };
  return saved.ending ? step(state) : requestMatches(state);
}

function request(state: Solving, matchRequest: MatchRequest): Step<Solving> {
  const asked = state.asked + 1;
  return step({ ...state, asked }, ask(MATCH, asked, matchRequest));
}

/** Asks even about an empty box, so that the matcher's process has started by the first key. */
function requestMatches(state: Solving): Step<Solving> {
  const { challenge } = state;
  if (challenge.fillFrom) return request(state, { ...challenge.fillFrom, samples: allSamples(challenge) });
  const parsed = readAnswer(answerOf(state), challenge.tool);
  // A new id drops the reply that is still on its way.
  if (!parsed.ok) return step({ ...state, asked: state.asked + 1 });
  return request(state, { ...parsed.runnable, samples: challenge.samples });
}

function applyEdit(state: Solving, boxes: Partial<Boxes>): Step<Solving> {
  const next = { ...state, ...boxes };
  const answer = answerOf(next);
  if (isSameAnswer(answer, answerOf(state))) return step(next);
  return requestMatches({ ...next, warning: undefined, lit: answer.pattern === '' ? undefined : state.lit });
}

export function editWith(state: Solving, editor: Editor, key: string): Step<Solving> {
  const backspaces = state.backspaces + Number(ERASING_KEYS.includes(key));
  return applyEdit({ ...state, keystrokes: state.keystrokes + 1, backspaces }, { [state.focus]: editor });
}

/** A paste counts as the keystrokes that it saves. */
export function insert(state: Solving, event: InputEvent): Step<Solving> {
  const { state: editor, effects = [] } = typeInto(focused(state), event, PATTERN_LIMIT);
  const added = editor.before.length - focused(state).before.length;
  if (added === 0) return step(state, ...effects);
  return applyEdit({ ...state, keystrokes: state.keystrokes + added, recalled: undefined }, { [state.focus]: editor });
}

export function switchFlag(state: Solving, flag: string): Step<Solving> {
  return applyEdit({ ...state, overlay: undefined }, { flags: toggleFlag(state.flags, flag) });
}

export function recall(state: Solving, direction: -1 | 1): Step<Solving> {
  const { attempts, editor, replacement, flags, recalled } = state;
  // A failed attempt stays in the box, so the first step back goes to the one before it.
  const last = attempts.at(-1);
  const from = recalled?.index ?? attempts.length - Number(last !== undefined && isSameAnswer(last, answerOf(state)));
  const index = from + direction;
  if (index < 0 || index > attempts.length || (!recalled && direction > 0)) return step(state);
  const draft = recalled?.draft ?? { editor, replacement, flags };
  const attempt = attempts[index];
  const next = { ...state, keystrokes: state.keystrokes + 1, recalled: attempt && { index, draft } };
  return applyEdit(next, attempt ? boxesWith(attempt) : draft);
}

function countAttempt(state: Solving): Effect[] {
  const { replacement, ...answer } = answerOf(state);
  const { hasReplacement } = moduleOf(state.challenge.samples.type);
  const text = answerText(hasReplacement ? { ...answer, replacement } : answer);
  return state.lesson ? [{ type: 'attempt', on: state.lesson, text }] : [];
}

function win(state: Solving): Step<Solving> {
  return step({ ...state, ending: 'solved' }, ...countAttempt(state));
}

function recordAttempt(state: Solving, mark: string): Step<Solving> {
  const answer = answerOf(state);
  const earlier = state.attempts.filter((attempt) => !isSameAnswer(attempt, answer));
  const attempts = [...earlier, { ...answer, mark }].slice(-ATTEMPTS_KEPT);
  return step({ ...state, attempts, recalled: undefined }, ...countAttempt(state), { type: 'save' });
}

/** Enter. While a verdict is awaited, on the samples in sight or on the hidden ones, every key after it waits too. */
export function submit(state: Solving): Step<Solving> {
  const answer = answerOf(state);
  if (answer.pattern === '')
    return step(state, { type: 'notice', text: 'Type a regex first, and watch what lights up.' });
  const { tool, hidden } = state.challenge;
  const parsed = readAnswer(answer, tool);
  if (!parsed.ok) return recordAttempt(state, 'error');
  if (!isJudged(state)) return requestMatches({ ...state, held: [] });
  const { right, total, solved } = assessmentOf(state);
  if (!solved) return recordAttempt(state, `${right}/${total}`);
  if (!hidden) return win(state);
  return request({ ...state, held: [], triesHidden: true }, { ...parsed.runnable, samples: hidden });
}

/** Puts a hidden case that the answer fails at the top of the samples, where it is sure to be in sight. */
export function reveal(state: Solving, { sample, reason }: Failure<Samples>): Step<Solving> {
  const { join, texts } = moduleOf(sample.type);
  const challenge = { ...state.challenge, samples: join(sample, state.challenge.samples) };
  const revealed = [...state.revealed, ...texts(sample)];
  const warning = hiddenCaseText(reason);
  const recorded = recordAttempt({ ...state, challenge, revealed, warning, lit: undefined, page: 0 }, 'close');
  return andThen(recorded, requestMatches);
}

function receiveHiddenReply(state: Solving, hidden: Samples, reply: MatchReply): Step<Solving> {
  if (reply.kind !== 'found') {
    return recordAttempt(
      { ...state, warning: `On a hidden case: ${failureText(reply)}` },
      reply.kind === 'slow' ? 'slow' : 'error',
    );
  }
  const failure = moduleOf(hidden.type).firstFailure(hidden, reply.found);
  return failure ? reveal(state, failure) : win(state);
}

/** Takes the reply to the latest request, and carries out an Enter that was waiting for it. */
export function receiveReply(state: Solving, reply: MatchReply): Step<Solving> {
  const { fillFrom, hidden } = state.challenge;
  const settled = { ...state, held: undefined, triesHidden: false };
  if (fillFrom) {
    const challenge = reply.kind === 'found' && filledIn(state.challenge, reply.found);
    return challenge ? requestMatches({ ...state, challenge }) : step({ ...settled, warning: BROKEN_LESSON });
  }
  if (hidden && state.triesHidden) return receiveHiddenReply(settled, hidden, reply);
  const answer = answerOf(state);
  if (answer.pattern === '') return step(settled);
  if (reply.kind === 'found') {
    const next = { ...settled, lit: { ...answer, found: reply.found } };
    return state.held ? submit(next) : step(next);
  }
  const next = { ...settled, warning: failureText(reply) };
  return state.held ? recordAttempt(next, reply.kind === 'slow' ? 'slow' : 'error') : step(next);
}
