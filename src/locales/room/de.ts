import { register } from './registry.js';

// Model-written.
export default register('de', {
  invite: 'Online zu zweit spielen',
});
