// A maze's links, and which of them a pointer or an arrow key means.

// How far from a cell's centre a pointer may stray. It is past the wall, since fingers are blunt.
const NEAR = 0.9 * UNIT;
// A way round a corner is at most this much longer than a straight line; one round a wall is more.
const DETOUR = 1.6;
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

const apart = ([x, y], [u, v]) => Math.hypot(x - u, y - v);
const best = (items, score) => items.reduce((one, other) => (score(other) > score(one) ? other : one));

class Passages extends Layout {
  constructor(element) {
    super(element);
    this.linked = this.links.map(() => []);
    this.links.forEach((steps, cell) => {
      for (const step of steps) {
        this.linked[cell].push(cell + step);
        this.linked[cell + step].push(cell);
      }
    });
  }

  isWalk(cells) {
    return (
      cells[0] === this.entrance &&
      cells.slice(1).every((cell, at) => this.linked[cells[at]].includes(cell))
    );
  }

  // The one of some cells that a point lies in, if any.
  cellAt(point, cells) {
    const distance = (cell) => apart(this.centre(cell), point);
    const nearest = best(cells, (cell) => -distance(cell));
    return distance(nearest) < NEAR ? nearest : undefined;
  }

  // The cells that lead from one to a point, or null unless they do so almost directly:
  // by a way that is at most `slack` longer than a straight line.
  // So the line keeps up with a hand that cuts a corner, but never solves the maze for it.
  wayTo(start, point, slack) {
    const from = this.centre(start);
    const allowed = (distance) => Math.min(DETOUR * distance, distance + slack);
    const longest = allowed(apart(from, point) + NEAR);
    const reached = new Map([[start, { length: 0 }]]);
    for (const [cell, { length }] of reached) {
      for (const next of this.linked[cell]) {
        const further = length + apart(this.centre(cell), this.centre(next));
        if (further <= longest && !reached.has(next)) reached.set(next, { cell, length: further });
      }
    }
    const isDirect = (cell) => reached.get(cell).length <= allowed(apart(from, this.centre(cell)));
    const end = this.cellAt(point, [...reached.keys()].filter(isDirect));
    if (end === undefined) return null;
    const way = [];
    for (let cell = end; cell !== start; cell = reached.get(cell).cell) way.unshift(cell);
    while (this.isLower(way.at(-1))) way.pop(); // The line waits before a bridge until it can come out.
    return way;
  }

  // From 1, where the step between two cells goes just as an arrow points, to -1.
  agreement(cell, next, key) {
    const [from, to, [across, down]] = [this.centre(cell), this.centre(next), ARROWS[key]];
    return ((to[0] - from[0]) * across + (to[1] - from[1]) * down) / apart(from, to);
  }

  // The linked cells that an arrow may mean. Each link belongs to the arrow that suits it best,
  // so none is out of reach; an arrow that has none of its own takes those that slant its way.
  meantBy(cell, key) {
    const arrowOf = (next) => best(Object.keys(ARROWS), (each) => this.agreement(cell, next, each));
    const own = this.linked[cell].filter((next) => arrowOf(next) === key);
    return own.length ? own : this.linked[cell].filter((next) => this.agreement(cell, next, key) > 0.4);
  }

  // A step to a linked cell, and on from there until it comes out from beneath any bridges.
  through(cell, next) {
    if (!this.isLower(next)) return [next];
    return [
      next,
      ...this.through(
        next,
        this.linked[next].find((other) => other !== cell),
      ),
    ];
  }
}
