import { register } from './registry.js';

// Model-written.
export default register('ja', {
  invite: '友だちと対戦',
});
