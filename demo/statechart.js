const WIDTH = 400;
const ROW_HEIGHT = 128;
const BOX_WIDTH = 104;
const LINE = 19;

/** Draws a machine from its own definition. Returns a function that lights up a state. */
export function drawStatechart(machine, svg) {
  const edges = findEdges(machine.root);
  const boxes = layOut(machine.root, edges);
  const bottom = Math.max(...[...boxes.values()].map(({ y, height }) => y + height / 2));
  svg.setAttribute('viewBox', `0 0 ${WIDTH} ${bottom + 2}`);
  for (const edge of edges) drawEdge(svg, edge, boxes);
  for (const [state, box] of boxes) drawState(svg, state, box);

  return (state, substate) => {
    for (const group of svg.querySelectorAll('[data-state]')) {
      group.classList.toggle(
        'active',
        [state, `${state}.${substate}`].includes(group.dataset.state),
      );
    }
  };
}

const childrenOf = (state) => Object.values(state.states);
const withDescendants = (state) => [state, ...childrenOf(state).flatMap(withDescendants)];
const transitionsOf = (state) => [...state.transitions.values(), state.always ?? []].flat();

function labelOf({ eventType, guard }) {
  if (eventType.startsWith('xstate.done')) return 'onDone';
  return eventType || (typeof guard === 'string' ? `[${guard}]` : '');
}

/** One edge for each pair of top-level states with a transition between them; the root is "any". */
function findEdges(root) {
  return [root, ...childrenOf(root)].flatMap((from) => {
    const transitions = (from === root ? [root] : withDescendants(from)).flatMap(transitionsOf);
    return childrenOf(root).flatMap((to) => {
      const leading = transitions.filter(({ target }) => to !== from && target?.includes(to));
      const labels = [...new Set(leading.map(labelOf))].filter(Boolean);
      return leading.length ? { from, to, labels } : [];
    });
  });
}

/** Puts each state in the row of its distance from the initial one. */
function layOut(root, edges) {
  const boxes = new Map();
  let row = root.initial.target;
  for (let y = 68; row.length; y += ROW_HEIGHT) {
    row.forEach((state, index) => {
      const across = row.length === 1 ? 0.5 : index / (row.length - 1);
      const x = 2 + BOX_WIDTH / 2 + across * (WIDTH - BOX_WIDTH - 4);
      boxes.set(state, { x, y, height: 36 + LINE * childrenOf(state).length });
    });
    const next = edges.filter(({ from, to }) => row.includes(from) && !boxes.has(to));
    row = [...new Set(next.map(({ to }) => to))];
  }
  return boxes;
}

function drawState(svg, state, { x, y, height }) {
  const top = y - height / 2;
  const group = add(svg, 'g', { class: 'state', 'data-state': state.key });
  add(group, 'rect', { x: x - BOX_WIDTH / 2, y: top, width: BOX_WIDTH, height, rx: 12 });
  add(group, 'text', { x, y: top + 18 }, state.key);
  childrenOf(state).forEach(({ key, path }, index) => {
    const middle = top + 40 + LINE * index;
    const inner = add(group, 'g', { class: 'substate', 'data-state': path.join('.') });
    add(inner, 'rect', { x: x - 38, y: middle - 8, width: 76, height: 16, rx: 8 });
    add(inner, 'text', { x, y: middle }, key);
  });
}

function drawEdge(svg, { from, to, labels }, boxes) {
  const end = boxes.get(to);
  const start = boxes.get(from);
  const [x1, y1, x2, y2] = ends(start, end);
  const group = add(svg, 'g', { class: 'edge', 'data-state': start ? from.key : 'any' });
  add(group, 'path', { d: `M${x1} ${y1} ${x2} ${y2}` });
  // Off centre, so that the labels of crossing edges stay apart.
  const along = !start ? 0 : y1 === y2 ? 0.5 : x1 === x2 ? 0.45 : 0.7;
  const lift = y1 === y2 ? Math.sign(x2 - x1) * 10 : 0;
  const at = { x: x1 + (x2 - x1) * along, y: y1 + (y2 - y1) * along - lift };
  add(group, 'text', at, `${start ? '' : 'from any: '}${labels.join(', ')}`);
}

function ends(start, end) {
  const top = end.y - end.height / 2 - 2;
  if (!start) return [end.x, 14, end.x, top];
  const side = Math.sign(end.x - start.x);
  const inset = side * (BOX_WIDTH / 2 + 2);
  if (start.y === end.y)
    return [start.x + inset, end.y - side * 8, end.x - inset, end.y - side * 8];
  return [start.x + inset * 0.7, start.y + start.height / 2 + 2, end.x - inset * 0.7, top];
}

function add(parent, tag, attributes, text = '') {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}
