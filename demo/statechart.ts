import type { AnyMachineSnapshot, AnyStateMachine, AnyStateNode } from 'xstate';
import type { AnyTransitionDefinition } from 'xstate';

// Wide and low, so that a phone shows it together with the board.
const WIDTH = 340;
const HEIGHT = 164;
const LINE = 12;
/** A state's own states stand in two columns of this width. */
const COLUMN = 58;

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Edge {
  from: AnyStateNode;
  to: AnyStateNode;
  events: string[];
  /** Those of the transitions that need no event. */
  guards: string[];
}

/** Draws a machine from its own definition. Returns a function that lights a snapshot's states. */
export function drawStatechart(
  { root }: AnyStateMachine,
  svg: SVGElement,
): (snapshot: AnyMachineSnapshot) => void {
  const edges = findEdges(root);
  const boxes = layOut(root, edges);
  svg.setAttribute('viewBox', `0 0 ${WIDTH} ${HEIGHT}`);
  for (const edge of edges) drawEdge(svg, edge, boxes);
  for (const [state, box] of boxes) drawState(svg, state, box);

  return (snapshot) => {
    for (const group of svg.querySelectorAll<SVGElement>('[data-state]')) {
      group.classList.toggle('active', snapshot.matches(group.dataset.state!));
    }
  };
}

const childrenOf = (state: AnyStateNode): AnyStateNode[] => Object.values(state.states);

const ownTransitions = (state: AnyStateNode): AnyTransitionDefinition[] =>
  [...state.transitions.values(), state.always ?? []].flat();

const allTransitions = (state: AnyStateNode): AnyTransitionDefinition[] => [
  ...ownTransitions(state),
  ...childrenOf(state).flatMap(allTransitions),
];

function labelsOf(transitions: AnyTransitionDefinition[]): Pick<Edge, 'events' | 'guards'> {
  const events = transitions.flatMap(({ eventType }) => eventType.match(/^[A-Z_]+$/) ?? []);
  const guards = transitions.flatMap(({ eventType, guard }) =>
    !eventType && typeof guard === 'string' ? `[${guard}]` : [],
  );
  return { events: [...new Set(events)], guards };
}

/** One edge for each pair of top-level states with a transition between them; the root is "any". */
function findEdges(root: AnyStateNode): Edge[] {
  return [root, ...childrenOf(root)].flatMap((from) => {
    const transitions = from === root ? ownTransitions(root) : allTransitions(from);
    return childrenOf(root).flatMap((to) => {
      const leading = transitions.filter(({ target }) => to !== from && target?.includes(to));
      return leading.length ? { from, to, ...labelsOf(leading) } : [];
    });
  });
}

/** Puts each state in the column of its distance from the initial one. */
function layOut(root: AnyStateNode, edges: Edge[]): Map<AnyStateNode, Box> {
  const boxes = new Map<AnyStateNode, Box>();
  let column = [...root.initial.target];
  for (let x = 32; column.length; x += 140) {
    column.forEach((state, index) => {
      const lines = Math.ceil(childrenOf(state).length / 2);
      const down = column.length === 1 ? 0.5 : index / (column.length - 1);
      const y = 32 + down * (HEIGHT - 64);
      boxes.set(state, { x, y, width: lines ? 2 * COLUMN + 6 : 50, height: 26 + LINE * lines });
    });
    const next = edges.filter(({ from, to }) => column.includes(from) && !boxes.has(to));
    column = [...new Set(next.map(({ to }) => to))];
  }
  return boxes;
}

function drawState(svg: SVGElement, state: AnyStateNode, { x, y, width, height }: Box): void {
  const top = y - height / 2;
  const group = add(svg, 'g', { class: 'state', 'data-state': state.key });
  add(group, 'rect', { x: x - width / 2, y: top, width, height, rx: 8 });
  add(group, 'text', { x, y: top + 12.5 }, state.key);
  childrenOf(state).forEach(({ key, path }, index) => {
    const middle = top + 28 + LINE * Math.floor(index / 2);
    const left = index % 2 ? x : x - COLUMN;
    const inner = add(group, 'g', { class: 'substate', 'data-state': path.join('.') });
    add(inner, 'rect', { x: left, y: middle - 6, width: COLUMN, height: LINE, rx: 6 });
    add(inner, 'text', { x: left + COLUMN / 2, y: middle }, key);
  });
}

/** Labels go where no arrow runs: above and below the chart's curves, and between its rows. */
function drawEdge(
  svg: SVGElement,
  { from, to, events, guards }: Edge,
  boxes: Map<AnyStateNode, Box>,
): void {
  const [start, end] = [boxes.get(from), boxes.get(to)!];
  const group = add(svg, 'g', { class: 'edge' });
  const arrow = (d: string) => add(group, 'path', { d });
  const write = (x: number, y: number, anchor: string, text = events.join(', ')) =>
    add(group, 'text', { x, y, 'text-anchor': anchor }, text);

  if (!start) {
    const lines = ['from any:', ...events];
    lines.forEach((text, line) => write(end.x, 8 + LINE * line, 'middle', text));
    arrow(`M${end.x} ${6 + LINE * lines.length}V${end.y - end.height / 2 - 1}`);
    return;
  }
  const down = Math.sign(end.y - start.y);
  if (start.x === end.x) {
    const x = end.x - 26 + down * 5;
    arrow(`M${x} ${start.y + (down * start.height) / 2}V${end.y - down * (end.height / 2 + 1)}`);
    if (down > 0) write(x + 9, HEIGHT / 2, 'start');
    return;
  }
  const [x1, x2] = [start.x + start.width / 2, end.x - end.width / 2 - 1];
  const [y1, y2, middle] = [start.y + down * 7, end.y - down * 7, (x1 + x2) / 2];
  arrow(`M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2 - 6} ${y2}h6`);
  // Edges that fan out from one state share a label. Of two into one state, the level one has it.
  if (!down)
    write(
      WIDTH - 3,
      end.y + (end.y < HEIGHT / 2 ? -22 : 22),
      'end',
      [...events, ...guards].join(', '),
    );
  else if (down > 0 && start.y === HEIGHT / 2) write(x1 + 24, start.y, 'start');
}

function add(parent: Element, tag: string, attributes: object, text = ''): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}
