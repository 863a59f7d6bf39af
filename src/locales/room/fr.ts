import { register } from './registry.js';

// Model-written.
export default register('fr', {
  invite: 'Jouer avec un ami',
});
