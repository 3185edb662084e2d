import { RegExpSyntaxError } from '@eslint-community/regexpp';
import { meaningOf } from './meaning.ts';
import { foreignForms } from './other-tools.ts';
import { type Problem, parse, problemIn } from './syntax.ts';

/** `notes` are on forms that mean something else in another tool. */
export type Explanation = ({ ok: true; meaning: string } | ({ ok: false } & Problem)) & { notes: string[] };

/** Says what a pattern means, or what is wrong with it and where. It never runs the pattern. */
export function explain(pattern: string, flags = ''): Explanation {
  const forms = foreignForms(pattern, flags);
  const notes = [...new Set(forms.map(({ note }) => note))];
  try {
    return { ok: true, meaning: meaningOf(parse(pattern, flags), pattern, flags), notes };
  } catch (error) {
    if (!(error instanceof RegExpSyntaxError)) throw error;
    const found = problemIn(pattern, error);
    // Where another tool's form is the cause, its note says more than the parser can.
    const cause = forms.find(({ start, end }) => start <= found.index && found.index < end);
    const problem = cause?.note ?? found.problem;
    return { ok: false, problem, index: found.index, notes: notes.filter((note) => note !== problem) };
  }
}
