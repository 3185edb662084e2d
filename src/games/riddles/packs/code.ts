// Tells an answer that is code, a command or a symbol from ordinary words.

/** Commands that are no ordinary words. */
const COMMAND =
  /^(ls|cd|pwd|mkdir|rmdir|rm|cp|mv|ln|[ef]?grep|awk|uniq|chmod|chown|sudo|ssh|scp|git|npm|gcc|gzip|df|xargs|wget|whoami|printf)( |$)/;
/** Commands that are. They count only where the question asks for code, or with an option or a pipe. */
const WORD_OR_COMMAND =
  /^(cat|head|tail|sort|cut|find|man|echo|touch|less|more|kill|top|date|history|clear|exit|export|which|diff|tee|tar|make|curl|nano|vim?|ping|alias|file|sed|wc|tr|ps|du)( |$)/;
const ASKS_FOR_CODE =
  /\b(regexp?|regex(es)?|regular expression|pattern|matches|command|shell|bash|linux|unix|terminal|flag|operator|code|syntax|wildcard|glob|quantifier|function|method|variable|python|javascript|html|css|sql)s?\b/i;

/** Each of these is code, whatever is asked. */
const CODE_SHAPES = [
  // No letter or digit; a sign that prose lacks; a doubled operator.
  /^[^\p{L}\p{N}]+$|[\\{}<>^`]|==|!=|&&|\|\||\$[a-z({]/iu,
  // An option; a leading sign, as in ".bashrc", "/etc" and ":wq"; a path; a name with an underscore.
  /(^|\s)--?[a-z]|^([:/#!%&]|[.~]{1,2}\/|#!\/)[a-z]|^\.([a-z]{1,4}|\w+(rc|ignore|profile))$|[a-z\d]_[a-z\d]/i,
  // A file's name; a setting; a call, though not "bird(s)"; a name in camel case.
  /^[a-z][^A-Z]*\.(txt|csv|log|sh|js|py|c|md|json|html)\b|^[a-z]{2,}=\S|[a-z]\((?!e?s\)|[a-z ]{4,}\)$)|^[a-z]{2,}[A-Z][a-z]+/,
  // A substitution; a step of one, though not the language C++.
  /^s\/.*\/.*\/|^(?!c\+)[a-z]+(\+\+|--)$/,
  // Parts of a regex or a glob: a class, a group, a star, a "?" inside a word, an anchor. Not "M*A*S*H" or "*this*".
  /^\[|\S\[|\[\w-\w\S*\]|^\(.*[|?+*]|(?<![A-Z])\*(?<!^\*+[\p{L} ]+\*+)(?![\p{L} *]+\*$)|[a-z]\?[a-z]|[a-z]\$$/u,
];
/** A name such as C++ or F#, in which the lenient rules keep the signs. */
const NAME_WITH_SIGNS = /^[A-Z]\w*[+#]+$/;
/** A lone letter, or a sign that a sentence does not have there. */
const CODE_IF_ASKED = /^[a-z]$|[|$+*=#~@]|\S[.?(/]\S|^\.|^[a-z]+\?$|\[/i;

export function isCode(answer: string, question: string): boolean {
  if (COMMAND.test(answer)) return true;
  // Most answers are plain words, and a pack may hold many thousands.
  const isPlain = /^[a-zA-Z][a-z ]+$/.test(answer);
  if (!isPlain && CODE_SHAPES.some((shape) => shape.test(answer))) return true;
  const isCommand = (text: string): boolean => COMMAND.test(text) || WORD_OR_COMMAND.test(text);
  if (!isPlain && isCommand(answer) && (/ -\d/.test(answer) || isCommand(answer.split(' | ')[1] ?? ''))) return true;
  const mayBe = WORD_OR_COMMAND.test(answer) || (CODE_IF_ASKED.test(answer) && !NAME_WITH_SIGNS.test(answer));
  return mayBe && ASKS_FOR_CODE.test(question);
}
