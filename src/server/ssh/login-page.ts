import { counted } from '../../common/text.ts';
import {
  ask,
  replyTo,
  type Scene,
  type Screen,
  type Service,
  type ServiceHandler,
  type Step,
  scene,
  step,
} from '../../core/screen.ts';
import { choiceField, type Field, type Form, formKeys, formLines, formTyping, textField } from '../../ui/form.ts';
import { paragraph } from '../../ui/line.ts';
import { box, inner, underBanner } from '../../ui/pane.ts';
import type { Guest, GuestList, Login } from '../guest-list.ts';
import { hashPassword, PASSWORD_LENGTH, passwordProblem } from '../secrets.ts';
import { isWeakKey, keyFingerprint, PUBLIC_KEY_LENGTH, parsePublicKey } from './keys.ts';

// The page on which a guest changes their password and keys, and the service behind it.

type LoginChange =
  | { action: 'look' }
  | { action: 'set-password'; password: string; repeated: string }
  | { action: 'add-key'; line: string }
  | { action: 'remove-key'; fingerprint: string };

type Outcome = { done?: string; problem?: string };
type LoginReply = Outcome & { keys: string[]; hasPassword: boolean };

const NOT_A_KEY = 'That is not a public Ed25519, ECDSA or RSA key. It is one line that starts like "ssh-ed25519 AAAA".';

export const CHANGE_LOGIN: Service<LoginChange, LoginReply> = { name: 'change-login' };

export function loginService(
  guest: Guest,
  guests: GuestList,
  mostKeys: number,
): ServiceHandler<LoginChange, LoginReply> {
  /** `change` returns the new login, or why there is none. */
  async function attempt(done: string, change: (login: Login) => Login | string): Promise<Outcome> {
    let problem = 'Your login was reset or changed elsewhere. Connect again first.';
    const login = await guests.change(guest, (old) => {
      const next = change(old);
      if (typeof next !== 'string') return next;
      problem = next;
      return undefined;
    });
    return login ? { done } : { problem };
  }

  async function addKey(line: string): Promise<Outcome> {
    const key = parsePublicKey(line.trim());
    if (!key) return { problem: NOT_A_KEY };
    if (isWeakKey(key)) return { problem: 'That RSA key is too short to be safe. It needs 2,048 bits or more.' };
    const fingerprint = keyFingerprint(key);
    if (guests.loginOf(guest).keys.includes(fingerprint)) return { done: 'You have that key already.' };
    if (guests.isKeyHeld(fingerprint)) return { problem: 'That key already opens another name.' };
    return attempt('That key is added.', (login) =>
      login.keys.length >= mostKeys
        ? `You can have at most ${mostKeys} keys.`
        : { ...login, keys: [...new Set([...login.keys, fingerprint])] },
    );
  }

  function withoutKey(login: Login, fingerprint: string): Login | string {
    const keys = login.keys.filter((key) => key !== fingerprint);
    return keys.length > 0 || login.passwordHash
      ? { ...login, keys }
      : 'Set a password first, or nothing would let you in.';
  }

  async function carryOut(change: LoginChange): Promise<Outcome> {
    if (change.action === 'look') return {};
    if (change.action === 'add-key') return addKey(change.line);
    if (change.action === 'remove-key')
      return attempt('That key is removed.', (login) => withoutKey(login, change.fingerprint));
    const problem = passwordProblem(change.password, change.repeated);
    if (problem) return { problem };
    const passwordHash = await hashPassword(change.password);
    return attempt('Your password is set.', (login) => ({ ...login, passwordHash }));
  }

  return async (change, reply) => {
    const outcome = await carryOut(change).catch(() => ({ problem: 'The server could not save that.' }));
    const { keys, passwordHash } = guests.loginOf(guest);
    reply({ keys, hasPassword: passwordHash !== undefined, ...outcome });
  };
}

type Values = Record<'password' | 'repeated' | 'line' | 'fingerprint', string>;

interface LoginPage extends Form<Values> {
  /** Absent while the server works. */
  reply?: LoginReply;
}

const BLANK: Values = { password: '', repeated: '', line: '', fingerprint: '' };
const [REPEAT_ROW, ADD_ROW, REMOVE_ROW] = [1, 2, 3];

function fieldsOf({ values, reply }: LoginPage): Field<Values>[] {
  const { least, most: limit } = PASSWORD_LENGTH;
  const about = `A password of ${least} characters or more lets you in from any computer. It replaces the old one.`;
  const keys = reply?.keys ?? [];
  const removal = {
    label: 'Remove a key',
    about: 'Choose one with the arrow keys. "ssh-keygen -l" on a computer shows which key is its own.',
    choices: keys.map((key) => [key, key] as const),
  };
  return [
    textField(values, 'password', { label: 'New password', about, placeholder: '', limit }),
    textField(values, 'repeated', { label: 'The same again', about, placeholder: '', limit }),
    textField(values, 'line', {
      label: 'Another key',
      about: 'Paste the one line of a public key, such as ~/.ssh/id_ed25519.pub, from an account that is yours alone.',
      placeholder: '',
      limit: PUBLIC_KEY_LENGTH,
    }),
    ...(keys.length > 0 ? [choiceField(values, 'fingerprint', removal)] : []),
  ];
}

function submit(page: LoginPage): Step<LoginPage> {
  const { values, selected, reply } = page;
  if (!reply) return step(page);
  if (selected < REPEAT_ROW) return step({ ...page, selected: REPEAT_ROW, editor: undefined });
  const { password, repeated, line, fingerprint } = values;
  let change: LoginChange = { action: 'set-password', password, repeated };
  if (selected === ADD_ROW) change = { action: 'add-key', line };
  if (selected === REMOVE_ROW) change = { action: 'remove-key', fingerprint };
  return step({ values: BLANK, selected: selected === ADD_ROW ? ADD_ROW : 0 }, ask(CHANGE_LOGIN, 0, change));
}

/** The same form with stars for the passwords. */
function masked(page: LoginPage): LoginPage {
  const { values, selected, editor } = page;
  const stars = (text: string): string => '*'.repeat(text.length);
  return {
    ...page,
    values: { ...values, password: stars(values.password), repeated: stars(values.repeated) },
    editor: editor && selected <= REPEAT_ROW ? { before: stars(editor.before), after: stars(editor.after) } : editor,
  };
}

const loginScreen: Screen<LoginPage> = {
  help: () => [
    'Your password, or any of your keys, lets you in under your name. A key lets in everyone who uses its computer account, so remove one that others can use.',
    'If you lose them all, whoever runs the server can reset your name. Your saves are kept.',
  ],
  keys: (page) => [
    {
      keys: ['enter'],
      label: ['next', 'set the password', 'add the key', 'remove the key'][page.selected] ?? '',
      run: () => submit(page),
    },
    ...formKeys(fieldsOf(page), page),
  ],
  update(page, event) {
    const reply = replyTo(CHANGE_LOGIN, 0, event);
    if (!reply) return formTyping(fieldsOf(page), page, event);
    return step({ ...page, reply, values: { ...page.values, fingerprint: reply.keys[0] ?? '' } });
  },
  view(page, { size }) {
    const [banner, rest] = underBanner('Login', size);
    const { width } = inner(rest);
    const [form, { reply }] = [masked(page), page];
    const fields = fieldsOf(form);
    const lines = [
      reply
        ? `You have ${counted(reply.keys.length, 'key')} and ${reply.hasPassword ? 'a' : 'no'} password.`
        : 'One moment…',
      '',
      ...formLines(fields, form, width),
      '',
      ...paragraph(fields[page.selected]?.about ?? '', width, 'dim'),
      '',
      ...(reply?.problem ? paragraph(`✗ ${reply.problem}`, width, 'bad') : []),
      ...(reply?.done ? paragraph(`✓ ${reply.done}`, width, 'good') : []),
    ];
    return { title: 'LOGIN', panes: [banner, box(rest, 'Your season ticket', lines)] };
  },
};

export function loginPage(): Scene {
  return scene(loginScreen, { values: BLANK, selected: 0 }, ask(CHANGE_LOGIN, 0, { action: 'look' }));
}
