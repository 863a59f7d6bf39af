import { register } from './registry.js';

// Model-written.
export default register('es', {
  invite: 'Jugar con un amigo',
});
