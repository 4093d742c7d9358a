// The map of the places seen: a drawing, the ways from here as buttons, and a list to be read aloud.

import { button, byId, element, shape } from "./dom.js";

const [WIDTH, HEIGHT, ACROSS, DOWN] = [88, 38, 116, 68];
const COMPASS = {
  north: [0, -1], northeast: [1, -1], east: [1, 0], southeast: [1, 1],
  south: [0, 1], southwest: [-1, 1], west: [-1, 0], northwest: [-1, -1],
};
const LEVELS = { up: [1, -1], down: [-1, 1], in: [1, 1], out: [-1, -1] };
const offset = (way) => COMPASS[way] ?? LEVELS[way] ?? [1, 1];

export function drawMap(places, here, labels, go) {
  const cells = layOut(places);
  const centres = cells.map(([x, y]) => [x * ACROSS, y * DOWN]);
  const [xs, ys] = [0, 1].map((axis) => centres.map((centre) => centre[axis]).sort((a, b) => a - b));
  const [left, top] = [(xs[0] ?? 0) - ACROSS * 0.6, (ys[0] ?? 0) - DOWN * 0.6];
  const [width, height] = [(xs.at(-1) ?? 0) + ACROSS * 0.6 - left, (ys.at(-1) ?? 0) + DOWN * 0.6 - top];
  const drawing = shape("svg", { width, height, viewBox: `${left} ${top} ${width} ${height}` });
  places.forEach((place, index) => drawing.append(...place.ways.map((way) => path(way, centres, index))));
  places.forEach((place, index) => drawing.append(box(place.name, centres[index], index === here)));
  byId("drawing").replaceChildren(drawing);
  centreMap();

  const ways = places[here]?.ways ?? [];
  byId("ways").replaceChildren(...ways.map(({ name }) => button(name, () => go(name))));
  const describe = (place, index) => {
    const ways = place.ways.map(({ name, to }) => `${name}: ${places[to]?.name ?? labels.unexplored}`);
    const title = index === here ? `${place.name} (${labels.here})` : place.name;
    return element("li", {}, [title, ...ways].join("; "));
  };
  byId("places").replaceChildren(...places.map(describe));
}

export function centreMap() {
  byId("drawing").querySelector(".here")?.scrollIntoView({ block: "center", inline: "center" });
}

/** Puts each place on a grid, beside the first earlier one that led to it. */
function layOut(places) {
  const wanted = [];
  const taken = new Set();
  let below = 0;
  return places.map((place, index) => {
    // One that no known way leads to starts a group of its own.
    let [x, y, dx, dy] = wanted[index] ?? [0, below, 0, 0];
    while (taken.has(`${x} ${y}`)) [x, y] = [x + dx, y + dy];
    taken.add(`${x} ${y}`);
    below = Math.max(below, y + 2);
    for (const { way, to } of place.ways) {
      const [dx, dy] = offset(way);
      if (to != null) wanted[to] ??= [x + dx, y + dy, dx, dy];
    }
    return [x, y];
  });
}

/** A line to where a way leads, or a stub if it has not been taken. */
function path({ way, to }, centres, from) {
  const [[x1, y1], [dx, dy]] = [centres[from], offset(way)];
  const [x2, y2] = centres[to] ?? [x1 + dx * ACROSS * 0.46, y1 + dy * DOWN * 0.42];
  return shape("line", { x1, y1, x2, y2, class: way in COMPASS ? null : "level" });
}

function box(name, [x, y], isHere) {
  const frame = { x: x - WIDTH / 2, y: y - HEIGHT / 2, width: WIDTH, height: HEIGHT };
  const label = shape("foreignObject", frame, element("div", {}, name));
  return shape("g", { class: isHere ? "here" : null }, shape("rect", { ...frame, rx: 6 }), label);
}
