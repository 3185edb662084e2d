import { type Editor, editorText, editorWith, typeInto } from '../../../core/line-editor.ts';
import { type InputEvent, type Step, step } from '../../../core/screen.ts';
import { ask } from '../../../core/service.ts';
import { explain } from '../explain/explain.ts';
import { MATCH, type MatchReply, PATTERN_LIMIT } from '../matching.ts';
import { assessmentOf, type Challenge, isJudged, type SavedSolving, type Solving } from './state.ts';

const ATTEMPTS_KEPT = 100;
const ERASING_KEYS = ['backspace', 'delete', 'ctrl-w', 'alt-backspace', 'ctrl-u'];
const TOO_SLOW = 'That pattern is too slow, so it was stopped. A repeat inside a repeat is the usual cause.';

export function startSolving(challenge: Challenge): Step<Solving> {
  const saved = { challenge, editor: editorWith(), attempts: [], ms: 0, keystrokes: 0, backspaces: 0, hinted: false };
  return resumeSolving(saved);
}

/** Asks even about an empty box, so that the matcher is warm by the first key. */
export function resumeSolving(saved: SavedSolving): Step<Solving> {
  const state = { ...saved, asked: 0, page: 0, showsHint: saved.hinted };
  return saved.ending ? step(state) : requestMatches(state);
}

function requestMatches(state: Solving): Step<Solving> {
  const asked = state.asked + 1;
  const request = { pattern: editorText(state.editor), samples: state.challenge.samples };
  return step({ ...state, asked }, ask(MATCH, asked, request));
}

function applyEdit(state: Solving, editor: Editor): Step<Solving> {
  const pattern = editorText(editor);
  if (pattern === editorText(state.editor)) return step({ ...state, editor });
  const next = { ...state, editor, runError: undefined };
  if (pattern !== '' && explain(pattern).ok) return requestMatches(next);
  // A new id drops the reply that is still on its way.
  return step({ ...next, asked: state.asked + 1, lit: pattern === '' ? undefined : state.lit });
}

export function editWith(state: Solving, editor: Editor, key: string): Step<Solving> {
  const backspaces = state.backspaces + Number(ERASING_KEYS.includes(key));
  return applyEdit({ ...state, keystrokes: state.keystrokes + 1, backspaces }, editor);
}

/** A paste counts as the keystrokes that it saves. */
export function insert(state: Solving, event: InputEvent): Step<Solving> {
  const { state: editor, effects = [] } = typeInto(state.editor, event, PATTERN_LIMIT);
  const added = editor.before.length - state.editor.before.length;
  if (added === 0) return step(state, ...effects);
  return applyEdit({ ...state, keystrokes: state.keystrokes + added, recalled: undefined }, editor);
}

export function recall(state: Solving, direction: -1 | 1): Step<Solving> {
  const { attempts, editor, recalled } = state;
  // A failed attempt stays in the box, so the first step back goes to the one before it.
  const lastIsInBox = attempts.at(-1)?.pattern === editorText(editor);
  const from = recalled?.index ?? attempts.length - Number(lastIsInBox);
  const index = from + direction;
  if (index < 0 || index > attempts.length || (!recalled && direction > 0)) return step(state);
  const draft = recalled?.draft ?? editor;
  const attempt = attempts[index];
  const next = { ...state, keystrokes: state.keystrokes + 1, recalled: attempt && { index, draft } };
  return applyEdit(next, attempt ? editorWith(attempt.pattern) : draft);
}

function recordAttempt(state: Solving, mark: string): Step<Solving> {
  const pattern = editorText(state.editor);
  const earlier = state.attempts.filter((attempt) => attempt.pattern !== pattern);
  const attempts = [...earlier, { pattern, mark }].slice(-ATTEMPTS_KEPT);
  return step({ ...state, attempts, recalled: undefined }, { type: 'save' });
}

/** Enter. If the verdict has not come yet, it waits for that, and so does every key after it. */
export function submit(state: Solving): Step<Solving> {
  const pattern = editorText(state.editor);
  if (pattern === '') return step(state, { type: 'notice', text: 'Type a regex first, and watch what lights up.' });
  if (!explain(pattern).ok) return recordAttempt(state, 'error');
  if (!isJudged(state)) return requestMatches({ ...state, held: [] });
  const { right, total, solved } = assessmentOf(state);
  return solved ? step({ ...state, ending: 'solved' }) : recordAttempt(state, `${right}/${total}`);
}

/** Takes the reply to the latest request, and carries out an Enter that was waiting for it. */
export function receiveReply(state: Solving, reply: MatchReply): Step<Solving> {
  const pattern = editorText(state.editor);
  if (pattern === '') return step({ ...state, held: undefined });
  if (reply.kind === 'found') {
    const next = { ...state, held: undefined, runError: undefined, lit: { pattern, found: reply.found } };
    return state.held ? submit(next) : step(next);
  }
  const runError = reply.kind === 'slow' ? TOO_SLOW : `That could not be run. ${reply.reason}.`;
  const next = { ...state, held: undefined, runError };
  return state.held ? recordAttempt(next, reply.kind === 'slow' ? 'slow' : 'error') : step(next);
}
