/** Delivers events in order and never nested, even when a listener causes more of them. */
export class EventQueue<Event> {
  readonly #waiting: Event[] = [];
  readonly #deliver: (event: Event) => void;
  #isDelivering = false;

  constructor(deliver: (event: Event) => void) {
    this.#deliver = deliver;
  }

  add(event: Event): void {
    this.#waiting.push(event);
  }

  deliverAll(): void {
    if (this.#isDelivering) return;
    this.#isDelivering = true;
    try {
      for (let event; (event = this.#waiting.shift());) this.#deliver(event);
    } finally {
      this.#isDelivering = false;
    }
  }
}
