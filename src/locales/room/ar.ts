import { register } from './registry.js';

// Model-written.
export default register('ar', {
  invite: 'العب مع صديق',
});
