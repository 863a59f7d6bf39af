// A board drawn as a table: with bars, commas, semicolons or tabs between cells, and ruled lines.

type Rows = string[][];

// Box-drawing characters are escaped: a bundler leaves a pattern as it is, in any page's encoding.
export const SEPARATOR = /[|,;\u2502\u2503\u2551]/;

const isRule = (cells: string[] = []): boolean =>
  /^[-_=+:\u2014\u2500-\u257f]+$/.test(cells.join(''));

/** A row of single dashes may be empty cells. Any other ruled line cannot. */
const isSurelyRule = (cells: string[]): boolean =>
  isRule(cells) && cells.some((cell) => /..|[^-_]/.test(cell));

/** Without every second row, if all of those could be ruled lines. */
export const withoutRules = (rows: Rows): Rows =>
  rows.every((cells, row) => row % 2 === 0 || isRule(cells))
    ? rows.filter((_, row) => row % 2 === 0)
    : rows;

/** As a list in code is written: a comma may also follow a row's last cell. */
const withoutLastSeparators = (rows: Rows): Rows =>
  rows.map((cells) =>
    cells.length === rows.length + 1 && !cells.at(-1) ? cells.slice(0, -1) : cells,
  );

/** The ways to read a table, the likeliest first. */
export function readingsOfTable(text: string): Rows[] {
  const separator = SEPARATOR.exec(text)?.[0] ?? '\t';
  const lines = text
    .split(/[/\r\n]/)
    .filter((line) => line.trim() || line.includes(separator))
    .map((line) => line.split(separator).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')));
  const rows = lines.filter((cells) => !isSurelyRule(cells));
  // Blank cells all down both sides are either a frame or part of the board.
  const mayBeFramed =
    !/[,;\t]/.test(separator) && rows.every((cells) => !cells[0] && !cells.at(-1));
  const tables = mayBeFramed ? [rows.map((cells) => cells.slice(1, -1)), rows] : [rows];
  return tables.flatMap((table) => {
    const readings = [table, withoutRules(table), withoutLastSeparators(table)];
    if (separator === '|' && isRule(lines[1])) {
      // Markdown rules off its first row, which some people leave blank.
      const [head = [], ...body] = table.filter((_, row) => rows[row] !== lines[1]);
      readings.push([head, ...body], head.some(Boolean) ? table : body);
    }
    return readings;
  });
}
