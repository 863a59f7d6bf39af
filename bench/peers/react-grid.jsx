import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

export const Grid = ({ status, board, play }) => (
  <>
    <p>{status}</p>
    <div style={{ display: 'grid', gridTemplate: 'repeat(3, 100px) / repeat(3, 100px)' }}>
      {board.map((mark, cell) => (
        <button key={cell} onClick={() => play(cell)}>
          {mark}
        </button>
      ))}
    </div>
  </>
);

export const mounting = (Board) => (parent, count) => {
  const boards = Array.from({ length: count }, (_, key) => <Board key={key} />);
  flushSync(() => createRoot(parent).render(boards));
};
