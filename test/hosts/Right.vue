<script setup lang="ts">
import { useTemplateRef } from 'vue';
import 'tic-tac-toe-element/room';
import 'tic-tac-toe-element/vue';
import type { TicTacToeElement } from 'tic-tac-toe-element';

const game = useTemplateRef('game');
const element = (): TicTacToeElement | null => game.value;
</script>

<template>
  <tic-tac-toe-room
    server="/play"
    :room="null"
    :messages="{ invite: 'Go' }"
    @room-change="void $event.detail.seat"
    @game-over="void $event.detail.winner"
  >
    <tic-tac-toe
      id="game"
      ref="game"
      key="game"
      class="wide"
      style="color: red"
      lang="es"
      aria-label="Game"
      size="15"
      :win-length="5"
      x-name="Ann"
      :storage-key="null"
      difficulty="hard"
      goal="win"
      disabled
      adaptive
      :labels="{ 4: 'A' }"
      :opponent="({ board }) => board.indexOf(null)"
      @click="element()?.restart()"
      @game-move.once="(event) => event.detail.cell.toFixed()"
      @puzzle-result="void $event.detail.solved"
    >
      The game needs JavaScript.
    </tic-tac-toe>
  </tic-tac-toe-room>
  <tic-tac-toe v-for="size in [3, 4]" :key="size" :size :class="{ a: true }" :style="{ top: 0 }" />
</template>
