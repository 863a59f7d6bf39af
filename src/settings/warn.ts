export const warn = (message: string): void => console.warn(`<tic-tac-toe>: ${message}`);
