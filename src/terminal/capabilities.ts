import type { Settings } from '../core/profile.ts';

export function terminalName(env: NodeJS.ProcessEnv): string {
  return env.TERM?.toLowerCase() || 'xterm';
}

/** The settings that the terminal and the environment force, whatever the player has chosen. */
export function forcedByTerminal(env: NodeJS.ProcessEnv): Partial<Settings> {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // With no locale named, as in a container or on Windows, the terminal is almost always a UTF-8 one.
  const lacksUnicode = terminalName(env).startsWith('vt') || (locale ? !/utf-?8/i.test(locale) : false);
  return { ...(lacksUnicode && { ascii: true }), ...(env.NO_COLOR && { theme: 'mono' }) };
}
