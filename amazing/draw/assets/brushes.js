// Paints one cell of a replay on a canvas that lies under or over the picture of the finished maze.
// Lengths are the picture's own: a cell is UNIT wide.

const UNIT = 10;
const [EAST, NORTH, SOUTH, WEST] = [1, 2, 4, 8];
const CRUMBS = { 64: "red", 96: "blue" };
const RIBBON = 6;

class Brush {
  // `maze` is the page's data. `panel` has the cells' codes, as they are now and at the end.
  constructor(maze, panel, canvas) {
    Object.assign(this, { maze, panel, canvas, pen: canvas.getContext("2d") });
    this.hasWalls = panel.box.classList.contains("walls");
  }

  // Take the size and the colours that the picture has now, which clears the canvas.
  prepare() {
    const { canvas, panel } = this;
    const style = getComputedStyle(panel.box);
    const roles = ["paper", "ink", "rule", "ground", "red", "blue", "head"];
    this.colours = Object.fromEntries(roles.map((role) => [role, style.getPropertyValue(`--${role}`)]));
    const { width, height } = panel.box.getBoundingClientRect();
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    this.view = panel.box.querySelector("svg").viewBox.baseVal;
    this.zoom = canvas.width / this.view.width;
  }

  crumb(cell) {
    return cell === this.panel.head ? "head" : CRUMBS[this.panel.codes[cell]];
  }
}

// Any shape is painted solid, since erasing a slanting edge would leave a ghost of it.
class OutlineBrush extends Brush {
  paint(cell) {
    const { pen, colours, panel, view, zoom } = this;
    const [code, sides] = [panel.codes[cell], this.maze.outlines[cell]];
    if (panel.builds && !panel.lastCodes[cell]) return;
    const trace = (points) => points.forEach(([x, y]) => pen.lineTo(x, y));
    const colour = !panel.builds ? this.crumb(cell) : cell === panel.head ? "red" : !code && "rule";
    pen.setTransform(zoom, 0, 0, zoom, -view.x * zoom, -view.y * zoom);
    pen.fillStyle = pen.strokeStyle = colours[colour || "paper"];
    pen.lineWidth = 1 / zoom;
    pen.lineCap = pen.lineJoin = "round";
    pen.beginPath();
    sides.forEach(([, points]) => trace(points));
    pen.fill();
    pen.stroke();
    if (!panel.builds) return;
    pen.beginPath();
    for (const [way, points] of sides) {
      if (code & (1 << way)) continue;
      pen.moveTo(...points[0]);
      trace(points);
    }
    pen.strokeStyle = colours.ink;
    pen.lineWidth = this.maze.lineWidth;
    pen.stroke();
  }
}

class SquareBrush extends Brush {
  // Fill a box within a square, or with no colour clear it, to whole pixels so that none is smeared.
  fill(square, colour, left = 0, top = 0, right = UNIT, bottom = UNIT) {
    const { pen, view, zoom, maze } = this;
    const across = (at) => Math.round(((square % maze.cols) * UNIT + at - view.x) * zoom);
    const down = (at) => Math.round((Math.floor(square / maze.cols) * UNIT + at - view.y) * zoom);
    const [x, y] = [across(left), down(top)];
    const [width, height] = [across(right) - x, down(bottom) - y];
    if (!colour) return pen.clearRect(x, y, width, height);
    pen.fillStyle = this.colours[colour];
    pen.fillRect(x, y, Math.max(1, width), Math.max(1, height));
  }

  paint(cell) {
    this.fill(cell, null);
    if (this.panel.builds) this.build(cell);
    else this.mark(cell);
  }

  mark(cell) {
    if (this.crumb(cell)) this.fill(cell, this.crumb(cell));
  }

  // The picture below is the finished maze: close each side that is not open yet.
  build(cell) {
    const { panel, hasWalls, maze } = this;
    const [code, last] = [panel.codes[cell], panel.lastCodes[cell]];
    if (!code) return last && this.fill(cell, hasWalls ? "rule" : "paper");
    const [shut, colour] = [last & ~code, hasWalls ? "ink" : "paper"];
    const depth = (hasWalls ? maze.lineWidth : UNIT - maze.lineWidth) / 2;
    if (shut & NORTH) this.fill(cell, colour, 0, 0, UNIT, depth);
    if (shut & SOUTH) this.fill(cell, colour, 0, UNIT - depth);
    if (shut & WEST) this.fill(cell, colour, 0, 0, depth);
    if (shut & EAST) this.fill(cell, colour, UNIT - depth);
    if (cell === panel.head) this.fill(cell, "red", 2.5, 2.5, 7.5, 7.5);
  }
}

// As in the picture, a square shows its upper passage alone, so nothing is seen beneath a bridge.
class RibbonBrush extends SquareBrush {
  constructor(maze, panel, canvas) {
    super(maze, panel, canvas);
    this.area = maze.count - maze.bridges.length;
    this.below = new Map(maze.bridges.map((square, at) => [square, this.area + at]));
  }

  ribbon(square, colour, arms, width) {
    const [near, far] = [(UNIT - width) / 2, (UNIT + width) / 2];
    this.fill(square, colour, arms & WEST ? 0 : near, near, arms & EAST ? UNIT : far, far);
    this.fill(square, colour, near, arms & NORTH ? 0 : near, far, arms & SOUTH ? UNIT : far);
  }

  paint(cell) {
    super.paint(this.maze.bridges[cell - this.area] ?? cell);
  }

  mark(square) {
    if (this.crumb(square)) this.ribbon(square, this.crumb(square), this.maze.links[square], RIBBON);
  }

  // Weaving also closes links, so the finished picture is of no use here, and is painted over.
  // A crossing is a plain fork until both its passages are whole.
  build(square) {
    const { codes, lastCodes, head } = this.panel;
    const { lineWidth } = this.maze;
    const lower = this.below.get(square);
    const both = codes[square] | (codes[lower] ?? 0);
    const arms = both === (EAST | NORTH | SOUTH | WEST) ? codes[square] : both;
    if (!lastCodes[square]) return;
    this.fill(square, this.hasWalls ? "ground" : "paper");
    if (!arms) return;
    this.ribbon(square, "ink", arms, this.hasWalls ? RIBBON + lineWidth : lineWidth);
    if (this.hasWalls) this.ribbon(square, "paper", arms, RIBBON - lineWidth);
    if (head === square || (head ?? -1) === lower) this.ribbon(square, "red", 0, RIBBON - lineWidth);
  }
}

function brushFor(maze, panel, canvas) {
  const Kind = maze.outlines ? OutlineBrush : maze.bridges.length ? RibbonBrush : SquareBrush;
  return new Kind(maze, panel, canvas);
}
