import type { Library } from '../../core/library.ts';

interface ManualOption {
  /** Its letter, or its long name if it has none. */
  key: string;
  long?: string;
  takesValue: boolean;
}

/** A page of `man`. A command takes the options that its page lists, so the two cannot disagree. */
export interface Page {
  name: string;
  about: string;
  usage: string;
  text: string;
  options: ManualOption[];
}

export type Manual = ReadonlyMap<string, Page>;

const OPTION = /^ {2}(?:-(\w)|(?=--)) ?(?:--([\w-]+))?( [A-Z]+)? {2}/gm;

export function readManual(library: Pick<Library, 'asset'>): Manual {
  const pages = library.asset('shell/manual.txt').split(/^== /m).slice(1);
  return new Map(
    pages.map((page) => {
      const [title = '', usage = '', ...rest] = page.trimEnd().split('\n');
      const [name = '', about = ''] = title.split(': ');
      const text = rest.join('\n');
      const options = [...text.matchAll(OPTION)].map(([, letter, long, value]) => ({
        key: letter ?? long ?? '',
        long,
        takesValue: value !== undefined,
      }));
      return [name, { name, about, usage, text, options }];
    }),
  );
}
