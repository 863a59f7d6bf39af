import { StrictMode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [renders, setRenders] = useState(0);
  const [results, setResults] = useState('');
  useEffect(() => {
    const timer = setInterval(() => setRenders((count) => count + 1), 5);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <tic-tac-toe
        size={4}
        win-length={3}
        x-name="Ann"
        seed={undefined}
        disabled={false}
        messages={{ wins: `{name} wins after ${renders} renders` }}
        opponent={(game) => window.slowBot(game)}
        ongame-over={({ detail }) => setResults((heard) => heard + detail.result)}
      />
      <output>{results}</output>
    </>
  );
}

createRoot(document.querySelector('main')).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
