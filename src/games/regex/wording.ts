export const RULES = [
  'A regex is a pattern that finds text. As you type one, what it finds lights up, and the lines below it say what it means. Any regex that works wins. Par is the shortest one known: the nearer you come, the more you score, and beating it earns a bonus. A hint costs a quarter.',
  "The syntax is JavaScript's, with no slashes or flags. Capitals count, and so do spaces. Two escapes are this game's own, and will not work elsewhere: \\v is a vowel and \\c a consonant. The letter y is neither.",
  'There are three kinds of puzzle, and the top line names the one in hand: match anywhere in a word, match the whole word, or pick out the marked parts of a text.',
  'If ^ is awkward on your keyboard, the picker inserts it, and Options can put it on another key.',
];
