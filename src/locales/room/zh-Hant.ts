import { register } from './registry.js';

// Model-written.
export default register('zh-Hant', {
  invite: '和朋友對戰',
});
