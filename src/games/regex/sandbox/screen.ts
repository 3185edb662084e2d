import { InputError } from '../../../common/errors.ts';
import { fileNameOf, graphemes, plainText } from '../../../common/text.ts';
import {
  type Binding,
  type Context,
  replyTo,
  type Scene,
  type Screen,
  type ScreenEvent,
  type Step,
  scene,
  step,
} from '../../../core/screen.ts';
import { editorKeys, typeInto } from '../../../ui/line-editor.ts';
import { lastTop, positionKeys, type Size } from '../../../ui/pane.ts';
import { ALL_FLAGS, toggleFlag } from '../answer.ts';
import { failureText, PATTERN_LIMIT } from '../matching.ts';
import { boxesWith } from '../solving/moves.ts';
import { flagKeys, SYNTAX } from '../solving/reference.ts';
import { withCarets } from '../solving/screen.ts';
import type { RegexOptions } from '../state.ts';
import { SCAN, TEXT_LIMIT } from './scan.ts';
import {
  areasOf,
  editBoxes,
  editText,
  focusedBox,
  goToMatch,
  hasLines,
  lastTopOf,
  movedTop,
  type Sandbox,
  scrollTo,
  TOO_MUCH_TEXT,
  textSize,
} from './state.ts';
import { overlayLines, sandboxView } from './view.ts';

type Keys = Binding<Sandbox>[];

const HELP = [
  'Try a regex on your own text. Every match lights up and is counted, and the box beneath shows the groups of the match in hand. Nothing is scored, and no file is ever changed. When you quit, your last regex is printed.',
  'Tab goes to the Replace box, and the text is then shown as it would be after replacing. There $1 stands for group 1, $<name> for a named group and $& for the whole match. In the text, → is a tab.',
  SYNTAX,
];

const showOverlay = (sandbox: Sandbox, overlay: Sandbox['overlay']): Step<Sandbox> =>
  step({ ...sandbox, overlay, overlayTop: 0 });

function scrollKeys(sandbox: Sandbox, size: Size): Keys {
  const { text, top, overlay } = sandbox;
  const { width, height } = textSize(size);
  if (overlay) {
    const range = {
      position: sandbox.overlayTop,
      last: lastTop(overlayLines(sandbox, size), areasOf(size).upper),
      page: height,
    };
    return positionKeys('scroll', range, (overlayTop) => step({ ...sandbox, overlayTop }));
  }
  const moves: Record<string, number> = { up: -1, down: 1, pageup: -height, pagedown: height };
  const run = (key: string): Step<Sandbox> => {
    const last = Math.max(top, lastTopOf(text, size));
    return scrollTo(sandbox, Math.min(last, movedTop(text, top, moves[key] ?? 0, width)), size);
  };
  const jump = (key: string): Step<Sandbox> => scrollTo(sandbox, key === 'ctrl-home' ? 0 : lastTopOf(text, size), size);
  return [
    { keys: ['up', 'down'], label: 'scroll', run },
    { keys: ['pageup', 'pagedown'], label: 'move by a page', quiet: true, run },
    { keys: ['ctrl-home', 'ctrl-end'], label: 'go to the top or the bottom', quiet: true, run: jump },
  ];
}

function textKeys(sandbox: Sandbox, size: Size): Keys {
  const { text } = sandbox;
  const lastLength = graphemes(text.slice(-40)).at(-1)?.length ?? 0;
  return [
    { keys: ['ctrl-u'], label: 'clear', run: () => editText(sandbox, '', size) },
    { keys: ['enter'], label: 'new line', quiet: true, run: () => editText(sandbox, `${text}\n`, size) },
    {
      keys: ['backspace'],
      label: 'delete a character',
      quiet: true,
      run: () => editText(sandbox, text.slice(0, text.length - lastLength), size),
    },
  ];
}

function switchFocus(sandbox: Sandbox, key: string, size: Size): Step<Sandbox> {
  const order: Sandbox['focus'][] = ['editor', 'replacement', ...(sandbox.fileName ? [] : ['text' as const])];
  const focus = order.at((order.indexOf(sandbox.focus) + (key === 'tab' ? 1 : -1)) % order.length) ?? 'editor';
  const top = focus === 'text' ? lastTopOf(sandbox.text, size) : sandbox.focus === 'text' ? 0 : sandbox.top;
  return scrollTo({ ...sandbox, focus }, top, size);
}

function keys(sandbox: Sandbox, { size }: Context): Keys {
  const { overlay, focus, flags } = sandbox;
  const close = (): Step<Sandbox> => showOverlay(sandbox, undefined);
  if (overlay === 'flags') {
    return flagKeys(ALL_FLAGS, (flag) => editBoxes(close().state, { flags: toggleFlag(flags, flag) }, size), close);
  }
  const overlayKey = (kind: Sandbox['overlay'], key: string, label: string): Binding<Sandbox> =>
    overlay === kind
      ? { keys: ['escape', key], label: 'close', run: close }
      : { keys: [key], label, run: () => showOverlay(sandbox, kind) };
  const box = focusedBox(sandbox);
  const boxKeys: Keys = box
    ? [
        { keys: ['enter', 'ctrl-n'], label: 'next match', run: () => goToMatch(sandbox, 1, size) },
        { keys: ['f4'], label: 'previous match', quiet: true, run: () => goToMatch(sandbox, -1, size) },
        ...editorKeys(box, (editor) => editBoxes(sandbox, { [focus]: editor }, size)),
      ]
    : textKeys(sandbox, size);
  return [
    { keys: ['tab', 'shift-tab'], label: 'next box', run: (key) => switchFocus(sandbox, key, size) },
    ...boxKeys,
    ...scrollKeys(sandbox, size),
    overlayKey('explanation', 'f5', 'explain'),
    overlayKey('reference', 'f3', 'syntax'),
    overlayKey('flags', 'f6', 'flags'),
  ];
}

function update(sandbox: Sandbox, event: ScreenEvent, { size, settings }: Context): Step<Sandbox> {
  if (event.type === 'reply') {
    const reply = replyTo(SCAN, sandbox.asked, event);
    if (!reply) return step(sandbox);
    return step(
      reply.kind === 'scanned'
        ? { ...sandbox, scan: reply, warning: undefined }
        : { ...sandbox, warning: failureText(reply) },
    );
  }
  if (event.type === 'tick' || !event.text || sandbox.overlay === 'flags') return step(sandbox);
  const box = focusedBox(sandbox);
  if (!box) return editText(sandbox, sandbox.text + event.text.replace(/\r\n?/g, '\n'), size);
  const { state: editor, effects = [] } = typeInto(
    box,
    withCarets(event, [sandbox.text], settings.caretKey),
    PATTERN_LIMIT,
  );
  return effects.length > 0 ? step(sandbox, ...effects) : editBoxes(sandbox, { [sandbox.focus]: editor }, size);
}

const sandboxScreen: Screen<Sandbox> = { view: sandboxView, keys, update, help: () => HELP };

/** On the file that `--try` names, or else empty, for pasting into. */
export function sandboxScene(
  { library }: Context,
  { try: path, lesson, pack, difficulty, type }: RegexOptions = {},
): Scene {
  if ([lesson, pack, difficulty, type].some((option) => option !== undefined)) {
    throw new InputError('--try opens the sandbox: leave out --lesson, --pack, --difficulty and --type.');
  }
  const text = path === undefined ? '' : library.userFile(path);
  if (text.length > TEXT_LIMIT) throw new InputError(`${path} is too long: ${TOO_MUCH_TEXT}.`);
  const fileName = path && plainText(fileNameOf(path));
  const focus = path === undefined ? 'text' : 'editor';
  return scene<Sandbox>(sandboxScreen, {
    ...boxesWith({ flags: hasLines(text) ? 'm' : '' }),
    text,
    fileName,
    focus,
    top: 0,
    selectedFrom: 0,
    asked: 0,
    overlayTop: 0,
  });
}
