// Paints one cell of a replay on a canvas that lies under or over the picture of the finished maze.

const [EAST, NORTH, SOUTH, WEST] = [1, 2, 4, 8];
const CRUMBS = { 64: "red", 96: "blue" };
const RIBBON = 6;
const [LONGEST_CANVAS, LARGEST_CANVAS] = [16384, 4096 ** 2]; // In pixels. A phone leaves a larger one blank.

const middleOf = (points) => between(points[(points.length - 1) >> 1], points[points.length >> 1]);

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
    const limits = [
      LONGEST_CANVAS / Math.max(width, height),
      Math.sqrt(LARGEST_CANVAS / (width * height)),
    ];
    const density = Math.min(devicePixelRatio, ...limits);
    canvas.width = Math.floor(width * density);
    canvas.height = Math.floor(height * density);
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
    const colour = !panel.builds
      ? this.crumb(cell)
      : cell === panel.head
        ? "red"
        : !code && this.hasWalls && "rule";
    pen.setTransform(zoom, 0, 0, zoom, -view.x * zoom, -view.y * zoom);
    pen.fillStyle = pen.strokeStyle = colours[colour || "paper"];
    pen.lineWidth = 2 / zoom;
    pen.lineCap = pen.lineJoin = "round";
    pen.beginPath();
    sides.forEach(([, points]) => trace(points));
    pen.fill();
    pen.stroke();
    if (!panel.builds) return;
    pen.beginPath();
    for (const points of this.hasWalls ? this.walls(cell, code) : this.pipes(cell, code)) {
      pen.moveTo(...points[0]);
      trace(points);
    }
    pen.strokeStyle = colours.ink;
    pen.lineWidth = this.maze.lineWidth;
    pen.stroke();
  }

  walls(cell, code) {
    const open = code | this.maze.doors[cell];
    return this.maze.outlines[cell].filter(([way]) => !(open & (1 << way))).map(([, points]) => points);
  }

  // Until a cell has all its arms, each is a spoke from its centre.
  pipes(cell, code) {
    if (code === this.panel.lastCodes[cell]) return this.maze.pipes[cell];
    const open = this.maze.outlines[cell].filter(([way]) => code & (1 << way));
    return open.map(([, points]) => [this.maze.centre(cell), middleOf(points)]);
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
    this.below = new Map(maze.bridges.map((square, at) => [square, maze.firstLower + at]));
  }

  ribbon(square, colour, arms, width) {
    const [near, far] = [(UNIT - width) / 2, (UNIT + width) / 2];
    this.fill(square, colour, arms & WEST ? 0 : near, near, arms & EAST ? UNIT : far, far);
    this.fill(square, colour, near, arms & NORTH ? 0 : near, far, arms & SOUTH ? UNIT : far);
  }

  paint(cell) {
    super.paint(this.maze.squareOf(cell));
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
    const arms =
      (both === (EAST | NORTH | SOUTH | WEST) ? codes[square] : both) | this.maze.doors[square];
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
