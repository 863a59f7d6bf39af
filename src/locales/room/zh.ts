import { register } from './registry.js';

// Model-written.
export default register('zh', {
  invite: '和朋友对战',
});
