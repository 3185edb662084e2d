import { NAME_LENGTH, nameProblem, tidyName } from '../common/names.ts';
import { type ScreenEvent, type Step, step } from '../core/screen.ts';
import { type Editor, editorText, typeInto } from '../ui/line-editor.ts';

/** Types into a name, refusing at once what would make it too wide. */
export function typeName(editor: Editor, event: ScreenEvent): Step<Editor> {
  const typed = typeInto(editor, event, NAME_LENGTH);
  const name = tidyName(editorText(typed.state));
  const problem = name === '' ? undefined : nameProblem(name);
  return problem ? step(editor, { type: 'notice', text: problem }) : typed;
}
