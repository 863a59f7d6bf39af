<script>
  let renders = $state(0);
  let results = $state('');
  $effect(() => {
    const timer = setInterval(() => renders++, 5);
    return () => clearInterval(timer);
  });
</script>

<tic-tac-toe
  size={4}
  win-length={3}
  x-name="Ann"
  seed={undefined}
  disabled={false}
  messages={{ wins: `{name} wins after ${renders} renders` }}
  opponent={renders >= 0 ? (game) => window.slowBot(game) : null}
  ongame-over={({ detail }) => (results += detail.result)}
></tic-tac-toe>
<output>{results}</output>
