<script lang="ts">
  import 'tic-tac-toe-element/room';
  import 'tic-tac-toe-element/svelte';
  import type { TicTacToeElement } from 'tic-tac-toe-element';

  let game: TicTacToeElement | undefined = $state();
</script>

<tic-tac-toe-room
  server="/play"
  room={null}
  messages={{ invite: 'Go' }}
  onroom-change={(event) => event.detail.seat}
  ongame-over={(event) => event.detail.winner}
>
  <tic-tac-toe
    id="game"
    bind:this={game}
    class="wide"
    style="color: red"
    lang="es"
    aria-label="Game"
    data-level="1"
    size="15"
    win-length={5}
    x-name="Ann"
    storage-key={null}
    difficulty="hard"
    goal="win"
    disabled
    adaptive
    labels={{ 4: 'A' }}
    opponent={({ board }) => board.indexOf(null)}
    onfocus={() => game?.restart()}
    ongame-move={(event) => event.detail.cell.toFixed()}
    onpuzzle-result={(event) => event.detail.solved}
  >
    The game needs JavaScript.
  </tic-tac-toe>
</tic-tac-toe-room>
