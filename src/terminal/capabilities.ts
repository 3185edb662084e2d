import type { Settings } from '../core/profile.ts';

/** In glibc, a locale that names no character set is UTF-8 unless its language had an older one. */
const LANGUAGES_BEFORE_UTF8 =
  /^(c|posix|aa|af|an|ar|ast|be|bg|br|bs|ca|cs|cy|da|de|el|en|es|et|eu|fi|fo|fr|ga|gd|gl|gv|he|hr|hsb|hu|id|is|it|iw|ja|ka|kk|kl|ko|ku|kw|lg|lt|lv|mg|mi|mk|ms|mt|nb|nl|nn|no|oc|om|pl|pt|ro|ru|sk|sl|so|sq|st|sv|tg|th|tl|tr|uk|uz|wa|xh|yi|zh|zu)(_|$)/i;
/** The locales of those languages that are UTF-8 all the same. */
const NEWER_LOCALES =
  /^(aa_E[RT]|ar_(IN|SS)|en_(AG|IL|IN|NG|ZM)|es_CU|nl_AW|om_ET|so_ET|sq_MK)|@(latin|cyrillic|valencia)$/;

export function terminalName(env: NodeJS.ProcessEnv): string {
  return env.TERM?.toLowerCase() || 'xterm';
}

/** A DEC terminal such as vt100, and not `vte`, the emulator in GNOME. */
export function isVt(term: string): boolean {
  return /^vt\d/.test(term);
}

/** Over a network, the bytes of one key can arrive far apart. */
export function isRemote(env: NodeJS.ProcessEnv): boolean {
  return Boolean(env.SSH_CONNECTION || env.SSH_TTY);
}

function isUtf8(locale: string): boolean {
  if (/utf-?8/i.test(locale)) return true;
  return !locale.includes('.') && (NEWER_LOCALES.test(locale) || !LANGUAGES_BEFORE_UTF8.test(locale));
}

/** The settings that the terminal and the environment force, whatever the player has chosen. */
export function forcedByTerminal(env: NodeJS.ProcessEnv): Partial<Settings> {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // With no locale named, as in a container or on Windows, the terminal is almost always a UTF-8 one.
  const lacksUnicode = isVt(terminalName(env)) || (locale ? !isUtf8(locale) : false);
  return { ...(lacksUnicode && { ascii: true }), ...(env.NO_COLOR && { theme: 'mono' }) };
}

const CSI = '\x1b[';

/** The control codes that blessed asks for, by their terminfo names. */
type ControlCodes = Record<string, (first: number, second: number) => string>;

const isConsole = (term: string): boolean => term.startsWith('linux');

export function colourCount(term: string): number {
  if (isVt(term) || term === 'linux-m') return 0;
  return isConsole(term) ? 8 : 256;
}

/**
 * blessed cannot parse current terminfo files, and is slow at old ones. Every terminal since the VT100 knows these
 * codes, except for the second screen and the hidden cursor, which are left out where they are unknown.
 */
export function controlCodes(term: string): ControlCodes {
  const hasSecondScreen = !isVt(term) && !isConsole(term);
  const hidesCursor = !/^vt1/.test(term);
  return {
    cup: (row, column) => `${CSI}${row + 1};${column + 1}H`,
    cuf: (columns) => `${CSI}${columns}C`,
    csr: (top, bottom) => `${CSI}${top + 1};${bottom + 1}r`,
    sc: () => '\x1b7',
    rc: () => '\x1b8',
    clear: () => `${CSI}H${CSI}2J`,
    civis: () => (hidesCursor ? `${CSI}?25l` : ''),
    cnorm: () => (hidesCursor ? `${CSI}?25h` : ''),
    smcup: () => (hasSecondScreen ? `${CSI}?1049h` : ''),
    rmcup: () => (hasSecondScreen ? `${CSI}?1049l` : ''),
    // Application mode would turn the keypad into escape sequences, and put the letter O in every arrow's.
    keypad_xmit: () => '',
    keypad_local: () => `${CSI}?1l\x1b>`,
  };
}
