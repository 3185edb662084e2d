/** The values of Type Race's flags. They load at every start, so this file imports nothing. */
export const ERROR_RULES = ['fix', 'skip', 'stop'] as const;
export const LENGTHS = ['any', 'short', 'medium', 'long'] as const;
export const LANGUAGES = ['javascript', 'python', 'c', 'shell'] as const;
export const CLOCKS = ['countdown', 'first-key'] as const;
export const LAYOUT_NAMES = ['qwerty', 'uk', 'dvorak', 'colemak', 'qwertz', 'azerty', 'turkish'] as const;
/** How many touch-typing lessons each layout has. A test holds these to the course. */
export const LESSON_COUNTS = { qwerty: 36, uk: 36, dvorak: 36, colemak: 36, qwertz: 38, azerty: 39, turkish: 39 };
export const SHELL_CHAPTERS = 18;

/** For each course, the flags that ask for it. */
export const COURSE_FLAGS = {
  learn: ['learn', 'layout', 'target', 'lesson', 'placement'],
  shell: ['shell', 'chapter'],
} as const;

export type ErrorRule = (typeof ERROR_RULES)[number];
export type LayoutName = (typeof LAYOUT_NAMES)[number];
