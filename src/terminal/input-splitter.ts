// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the patterns match escape sequences
import { StringDecoder } from 'node:string_decoder';

export const ESC = '\x1b';

/** One character, or one whole escape sequence. */
export interface Token {
  text: string;
  /** The sequence's ESC came so far ahead that it was already passed on as the Esc key. */
  late?: boolean;
}

/** An ESC that nothing follows for this long is the Esc key. */
const ESC_WAIT_MS = 50;
const SLOW_LINK_ESC_WAIT_MS = 250;
/** How long the rest of a sequence is still expected after its ESC was taken for the key. */
const LATE_TAIL_WAIT_MS = 500;
/** A sequence that stalls for this long is dropped, so that it cannot swallow later keys. */
const STALL_MS = 1000;
/** No key's sequence is this long, so the middle of a longer one need not be kept. */
const KEPT_BYTES = 256;

/** What follows ESC in each form of sequence: the whole of it, and any start of it. The first to match is taken. */
const FORMS: readonly { whole: RegExp; start: RegExp }[] = [
  // Alt-Left and Alt-Right, as rxvt and macOS send them.
  { whole: /^\x1b[[O][CD]/, start: /^(\x1b[[O]?)?$/ },
  // A mouse report of the oldest kind, with three raw bytes.
  { whole: /^\[M[ -\xff]{3}/, start: /^\[M[ -\xff]{0,2}$/ },
  // The Linux console's F1 to F5, and rxvt's shifted editing keys.
  { whole: /^\[(\[[A-E]|[2-8]\$)/, start: /^\[\[$/ },
  // CSI and SS3.
  { whole: /^\[[ -?]*[@-~]/, start: /^\[[ -?]*$/ },
  { whole: /^O[\d;]*[ -/:<-~]/, start: /^O[\d;]*$/ },
  // OSC, DCS, SOS, PM and APC.
  { whole: /^[\]PX^_][ -\xff]*(\x07|\x1b\\)/, start: /^[\]PX^_][ -\xff]*\x1b?$/ },
];
/** The start of a sequence that a control character has cut short. */
const BROKEN = /^(\[[ -?]*|O[\d;]*|[\]PX^_][ -\xff]*)/;
/** Alt with a character, which may take several bytes. */
const ALT_KEY = {
  whole: /^([\x08\t\r -\x7f]|[\xc2-\xdf].|[\xe0-\xef]..|[\xf0-\xf4]...)/s,
  start: /^[\xc2-\xf4].{0,2}$/s,
};

/** How many bytes after an ESC belong to it, `'more'` if that is not known yet, or nothing if no form fits. */
function measure(tail: string, forms: typeof FORMS): number | 'more' | undefined {
  for (const { whole, start } of forms) {
    const found = whole.exec(tail);
    if (found) return found[0].length;
    if (start.test(tail)) return 'more';
  }
  return undefined;
}

/** Splits one terminal's bytes into tokens, in the same way wherever the reads divide them. */
export class InputSplitter {
  private readonly utf8 = new StringDecoder('utf8');
  /** The bytes of an unfinished sequence from its ESC on, one to a character. */
  private pending = '';
  /** What has become of the pending ESC: too long alone to mean Alt, or even passed on as the Esc key. */
  private esc: 'new' | 'alone' | 'passed' = 'new';
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private slowLink: boolean,
    private readonly deliver: (tokens: Token[]) => void,
  ) {}

  read(bytes: Buffer): void {
    this.deliver(this.split(this.pending + bytes.toString('latin1')));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private split(bytes: string): Token[] {
    const tokens: Token[] = [];
    let rest = bytes;
    while (rest) {
      const textEnd = rest.includes(ESC) ? rest.indexOf(ESC) : rest.length;
      for (const text of this.utf8.write(Buffer.from(rest.slice(0, textEnd), 'latin1'))) tokens.push({ text });
      rest = rest.slice(textEnd);
      const length = rest ? this.takeSequence(rest.slice(1), tokens) : 'more';
      if (length === 'more') break;
      rest = rest.slice(1 + length);
      this.esc = 'new';
    }
    this.pending = rest.length > KEPT_BYTES ? rest.slice(0, KEPT_BYTES) + rest.slice(-1) : rest;
    this.waitForMore();
    return tokens;
  }

  /** Adds the token that an ESC and `tail` begin with, and returns how much of `tail` it used. */
  private takeSequence(tail: string, tokens: Token[]): number | 'more' {
    const { esc } = this;
    let length = esc !== 'new' && tail.startsWith(ESC) ? undefined : measure(tail, FORMS);
    if (length === undefined && esc === 'new') {
      const broken = BROKEN.exec(tail);
      if (broken) return broken[0].length;
      length = measure(tail, [ALT_KEY]);
    }
    if (length === 'more') return length;
    if (length === undefined) {
      if (esc !== 'passed') tokens.push({ text: ESC });
      return 0;
    }
    // One late tail shows that this link needs the longer wait.
    if (esc === 'passed') this.slowLink = true;
    tokens.push({ text: ESC + tail.slice(0, length), late: esc === 'passed' });
    return length;
  }

  private waitForMore(): void {
    const after = (ms: number, action: () => void): void => {
      this.timer = setTimeout(action, ms).unref();
    };
    this.stop();
    if (!this.pending) return;
    if (this.pending !== ESC && this.pending !== ESC + ESC) {
      after(this.esc === 'passed' ? SLOW_LINK_ESC_WAIT_MS : STALL_MS, () => this.abandon());
      return;
    }
    const passEsc = (): void => {
      const presses = [...this.pending].map((text) => ({ text }));
      this.pending = ESC;
      this.esc = 'passed';
      after(LATE_TAIL_WAIT_MS, () => this.abandon());
      this.deliver(presses);
    };
    after(ESC_WAIT_MS, () => {
      if (!this.slowLink) return passEsc();
      if (this.pending === ESC) this.esc = 'alone';
      after(SLOW_LINK_ESC_WAIT_MS - ESC_WAIT_MS, passEsc);
    });
  }

  /** What never became a sequence is dropped, unless it followed the Esc key: then it was typed. */
  private abandon(): void {
    const typed = this.esc === 'new' ? '' : this.pending.slice(1);
    const presses = this.esc === 'alone' ? [{ text: ESC }] : [];
    this.esc = 'new';
    this.deliver([...presses, ...this.split(typed)]);
  }
}
