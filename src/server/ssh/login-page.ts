import { counted } from '../../common/text.ts';
import { ask, replyTo, type Scene, type Screen, type Step, scene, step } from '../../core/screen.ts';
import { type Field, type Form, formKeys, formLines, formTyping, textField } from '../../ui/form.ts';
import { paragraph } from '../../ui/line.ts';
import { box, inner, underBanner } from '../../ui/pane.ts';
import { PASSWORD_LENGTH } from '../password.ts';
import { PUBLIC_KEY_LENGTH } from './keys.ts';
import { CHANGE_LOGIN, type LoginChange, type LoginReply } from './login-service.ts';

type Values = Record<'password' | 'repeated' | 'key', string>;

interface LoginPage extends Form<Values> {
  /** Absent while the server works. */
  reply?: LoginReply;
}

const BLANK: Values = { password: '', repeated: '', key: '' };
const [REPEAT_ROW, KEY_ROW] = [1, 2];

function fieldsOf(values: Values): Field<Values>[] {
  const { least, most: limit } = PASSWORD_LENGTH;
  const about = `A password of ${least} characters or more lets you in from any computer. It replaces the old one.`;
  return [
    textField(values, 'password', { label: 'New password', about, placeholder: '', limit }),
    textField(values, 'repeated', { label: 'The same again', about, placeholder: '', limit }),
    textField(values, 'key', {
      label: 'Another key',
      about: 'Paste the one line of a public key, such as ~/.ssh/id_ed25519.pub on your other computer.',
      placeholder: '',
      limit: PUBLIC_KEY_LENGTH,
    }),
  ];
}

function submit(page: LoginPage): Step<LoginPage> {
  const { values, selected, reply } = page;
  if (!reply) return step(page);
  if (selected < REPEAT_ROW) return step({ ...page, selected: REPEAT_ROW, editor: undefined });
  const change: LoginChange =
    selected === KEY_ROW ? { key: values.key } : { password: values.password, repeated: values.repeated };
  return step({ values: BLANK, selected: selected === KEY_ROW ? KEY_ROW : 0 }, ask(CHANGE_LOGIN, 0, change));
}

/** The same form with stars for the passwords. */
function masked({ values, selected, editor }: LoginPage): Form<Values> {
  const stars = (text: string): string => '*'.repeat(text.length);
  return {
    values: { ...values, password: stars(values.password), repeated: stars(values.repeated) },
    selected,
    editor: editor && selected !== KEY_ROW ? { before: stars(editor.before), after: stars(editor.after) } : editor,
  };
}

const loginScreen: Screen<LoginPage> = {
  help: () => [
    'Any of your keys, or your password, lets you in under your name. Add one before you play from another computer.',
    'If you lose them all, whoever runs the server can reset your name. Your saves are kept.',
  ],
  keys: (page) => [
    {
      keys: ['enter'],
      label: ['next', 'set the password', 'add the key'][page.selected] ?? '',
      run: () => submit(page),
    },
    ...formKeys(fieldsOf(page.values), page),
  ],
  update(page, event) {
    const reply = replyTo(CHANGE_LOGIN, 0, event);
    return reply ? step({ ...page, reply }) : formTyping(fieldsOf(page.values), page, event);
  },
  view(page, { size }) {
    const [banner, rest] = underBanner('Login', size);
    const { width } = inner(rest);
    const [form, { reply }] = [masked(page), page];
    const fields = fieldsOf(form.values);
    const lines = [
      reply ? `You have ${counted(reply.keys, 'key')} and ${reply.hasPassword ? 'a' : 'no'} password.` : 'One moment…',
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
  return scene(loginScreen, { values: BLANK, selected: 0 }, ask(CHANGE_LOGIN, 0, {}));
}
