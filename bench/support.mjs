import { build } from 'esbuild';

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
export const median = (values) => quantile(values, 0.5);
export const ms = (value) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;

export async function bundle(contents, options) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    write: false,
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    ...options,
  });
  return outputFiles[0].text;
}

/** Each defines `mountBoards(parent, count)`, for boards with no opponent, score or styling to speak of. */
export const PEERS = {
  'A bare Lit and XState board': './peers/lit-board.js',
  'A React and XState board': './peers/react-board.jsx',
  'A boardgame.io board with React': './peers/boardgame-board.jsx',
};
