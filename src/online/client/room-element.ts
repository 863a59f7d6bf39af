import { html, LitElement } from 'lit';
import type { TemplateResult } from 'lit';

/**
 * Lets a visitor play a friend by link, on the `<tic-tac-toe>` inside it.
 *
 * @tag tic-tac-toe-room
 */
export class TicTacToeRoomElement extends LitElement {
  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }
}
