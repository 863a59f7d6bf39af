import { register } from './registry.js';

// Model-written.
export default register('pt', {
  invite: 'Jogar com um amigo',
});
