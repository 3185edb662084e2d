// The parts of blessed and blessed-contrib that are imported one by one, which their typings leave out.
declare module 'blessed/lib/unicode.js' {
  const unicode: { charWidth(text: string | number, index?: number): number };
  export default unicode;
}
declare module 'blessed/lib/program.js' {
  export default class Program {
    constructor(options: object);
    _write(text: string): void;
  }
}
declare module 'blessed/lib/widgets/screen.js' {
  import type { Widgets } from 'blessed';

  const Screen: { new (options: object): Widgets.Screen };
  export default Screen;
}
declare module 'blessed/lib/widgets/box.js' {
  import type { Widgets } from 'blessed';

  const Box: { new (options: object): Widgets.BoxElement; prototype: Widgets.BoxElement };
  export default Box;
}
declare module 'blessed-contrib/lib/widget/table.js' {
  import type { Widgets } from 'blessed';
  export default class Table extends Widgets.BoxElement {
    constructor(options: object);
    rows: Widgets.ListElement & { parseTags: boolean };
    setData(data: { headers: string[]; data: string[][] }): void;
  }
}
declare module 'blessed-contrib/lib/widget/charts/line.js' {
  import type { Widgets } from 'blessed';
  export default class LineChart extends Widgets.BoxElement {
    constructor(options: object);
    canvasSize: { width: number; height: number };
    calcSize(): void;
    setData(series: { x: readonly string[]; y: readonly number[]; style: { line: string } }[]): void;
  }
}
