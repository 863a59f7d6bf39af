// The letters and numbers round a diagram. They are dropped, and the board is read as it is drawn.

const AXES = [
  'abcdefghijklmno',
  'abcdefghjklmnop',
  '123456789101112131415',
  '01234567891011121314',
];

/** A row's label at either end of its line: alone, and then with the separator beside it. */
const ROW_LABELS = [
  [/^[ |]*(\d+|[a-z]\b)[:)]? ?/i, /^ *"?(\d+|[a-z]\b)"? *[.|,;\t\u2502]/i],
  [/ ?(?<!\d)(\d+)[ |]*$/, /[|,;\t\u2502] *(\d+) *$/],
];

const isAxis = (labels: string[]): boolean =>
  labels.length > 2 && AXES.some((axis) => axis.startsWith(labels.join('').toLowerCase()));

const isColumnLabels = (line: string): boolean => isAxis(line.match(/[a-z\d]/gi) ?? []);

/** The rows without this label, and then without a frame too. None unless the labels are in order. */
function withoutRowLabels(lines: string[], label: RegExp): string[][] {
  const rows = lines.filter((line) => /[a-z\d.]/i.test(line));
  const labels = rows.map((line) => label.exec(line)?.[1] ?? '?');
  if (!isAxis(labels) && !isAxis(labels.reverse())) return [];
  const bare = rows.map((line) => line.replace(label, ''));
  return [bare, bare.map((line) => line.replace(/^ *\||\| *$/g, ''))];
}

/** What the diagram may be without its axes, the likeliest first. */
export function withoutAxes(text: string): string[] {
  let diagrams = [text.split(/\r\n|[/\r\n]/).filter((line) => !isColumnLabels(line))];
  for (const labels of ROW_LABELS) {
    diagrams = diagrams.flatMap((lines) => {
      const bare = labels.flatMap((label) => withoutRowLabels(lines, label));
      return bare.length ? bare : [lines];
    });
  }
  return diagrams.map((lines) => lines.join('\n'));
}
