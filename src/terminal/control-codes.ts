import { isVt } from './capabilities.ts';

const CSI = '\x1b[';

/** The control codes that blessed asks for, by their terminfo names. */
export type ControlCodes = Record<string, (first: number, second: number) => string>;

const isConsole = (term: string): boolean => term.startsWith('linux');

export function colourCount(term: string): number {
  if (isVt(term) || term === 'linux-m') return 0;
  return isConsole(term) ? 8 : 256;
}

/**
 * blessed cannot parse current terminfo files, and is slow at old ones. Every terminal since the VT100 knows these
 * codes, but for the two that it is spared here.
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
