import { transform } from 'esbuild';
import type { Plugin } from 'rolldown';

/** blessed and its charts have octal literals, which rolldown refuses. esbuild prints the same values in today's syntax. */
export const oldSyntax: Plugin = {
  name: 'old-syntax',
  transform: {
    filter: { id: /node_modules[\\/][^\\/]*(blessed|drawille)/ },
    handler: async (source) => (await transform(source)).code,
  },
};
