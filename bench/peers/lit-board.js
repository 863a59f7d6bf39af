import { css, html, LitElement } from 'lit';
import { createActor } from 'xstate';
import { machine } from './machine.js';

class BareBoard extends LitElement {
  static styles = css`
    div {
      display: grid;
      grid-template: repeat(3, 100px) / repeat(3, 100px);
    }
  `;
  actor = createActor(machine).start();

  constructor() {
    super();
    this.actor.subscribe(() => this.requestUpdate());
  }

  render() {
    const { value, context } = this.actor.getSnapshot();
    const play = (cell) => () => this.actor.send({ type: 'PLAY', cell });
    return html`<p>${value}</p>
      <div>
        ${context.board.map((mark, cell) => html`<button @click=${play(cell)}>${mark}</button>`)}
      </div>`;
  }
}
customElements.define('bare-board', BareBoard);

window.mountBoards = (parent, count) => {
  parent.innerHTML = '<bare-board></bare-board>'.repeat(count);
  return Promise.all([...parent.children].map((board) => board.updateComplete));
};
