// What every page needs: Copy buttons that work, and a menu that gets out of the way.
for (const block of document.querySelectorAll('.code')) {
  const button = block.querySelector('button')!;
  const code = block.querySelector('code')!;
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = 'Copied';
    } catch {
      getSelection()!.selectAllChildren(code);
      button.textContent = 'Selected';
    }
    setTimeout(() => (button.textContent = 'Copy'), 2000);
  });
}

const menu = document.querySelector<HTMLElement>('#menu')!;
menu.addEventListener('click', ({ target }) => {
  if (target instanceof HTMLAnchorElement) menu.togglePopover(false);
});
