export const SYNTAX =
  "The syntax is JavaScript's, with no slashes. Capitals count, and so do spaces. Where flags can be switched, F6 does it, and the regex's box shows which are on. Two escapes are this game's own, and will not work elsewhere: \\v is a vowel and \\c a consonant, from A to Z. The letter y is neither.";

export const RULES = [
  'A regex is a pattern that finds text. As you type one, what it finds lights up, and the lines below it say what it means. Any regex that works wins. Par is the shortest one known: the nearer you come, the more you score, and beating it earns a bonus. Each hint costs a quarter.',
  'A lesson also has hidden cases, which follow from what it asks. Once the cases in sight pass, Enter tries those, and the first that fails joins the screen. A lesson whose par you have seen scores half.',
  SYNTAX,
  'The top line names the type of puzzle in hand: match anywhere, match the whole word, pick out the marked parts of a text, replace, or catch parts in groups.',
  'If ^ is awkward on your keyboard, the picker inserts it, and Options can put it on another key.',
];
