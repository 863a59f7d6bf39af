import { createApp } from 'vue/dist/vue.esm-bundler.js';

const app = createApp({
  data: () => ({ renders: 0, results: '' }),
  mounted() {
    setInterval(() => this.renders++, 5);
  },
  methods: { slowBot: window.slowBot },
  template: `
    <tic-tac-toe
      :size="4"
      :win-length="3"
      x-name="Ann"
      :seed="undefined"
      :disabled="false"
      :messages="{ wins: '{name} wins after ' + renders + ' renders' }"
      :opponent="(game) => slowBot(game)"
      @game-over="results += $event.detail.result"
    />
    <output>{{ results }}</output>`,
});
app.config.compilerOptions.isCustomElement = (tag) => tag === 'tic-tac-toe';
app.mount('main');
