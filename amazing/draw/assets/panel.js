// One replay, over its maze. A step flips some bits in one cell's code, so it is its own undo,
// and only the cells that changed are painted again.

const SMALL_CELL = 8; // In pixels. Among smaller cells, a dot shows the latest step.

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const span = (className) => Object.assign(document.createElement("span"), { className });

class Panel {
  constructor(figure, maze, replay) {
    Object.assign(this, replay, { maze });
    this.box = figure.querySelector(".maze");
    this.box.classList.toggle("building", this.builds);
    this.title = figure.querySelector("b").textContent;
    this.outcome = figure.querySelector(".ending").textContent;
    this.counter = span("counter");
    figure.querySelector("figcaption").append(this.counter);
    const canvas = document.createElement("canvas");
    canvas.ariaHidden = true;
    this.box.prepend(canvas);
    this.dot = this.box.appendChild(span("latest"));
    if (this.builds) this.raise();
    this.brush = brushFor(maze, this, canvas);
    this.codes = new Uint8Array(maze.count);
    this.lastCodes = this.codes.slice();
    this.cells.forEach((cell, at) => (this.lastCodes[cell] ^= this.flips[at]));
    this.at = 0;
    this.count = 0;
    this.brush.prepare();
  }

  // Labels and clip art stand in cells, where the canvas would cover them.
  raise() {
    const svg = this.box.querySelector("svg");
    const copy = svg.cloneNode();
    const parts = svg.querySelectorAll(".mount, .art, text, .pipes:has(text) .paper");
    copy.append(...Array.from(parts, (each) => each.cloneNode(true)));
    copy.classList.add("raised");
    copy.ariaHidden = true;
    if (copy.firstChild) this.box.append(copy);
  }

  repaint() {
    this.brush.prepare();
    this.box.classList.toggle(
      "small",
      (this.box.clientWidth / this.brush.view.width) * UNIT < SMALL_CELL,
    );
    this.codes.forEach((_, cell) => this.brush.paint(cell));
  }

  get head() {
    return this.cells[this.at - 1];
  }

  seek(time) {
    const target = Math.min(time, this.cells.length);
    const changed = new Set([this.head]);
    while (this.at !== target) {
      const step = this.at < target ? this.at++ : --this.at;
      const cell = this.cells[step];
      const before = this.codes[cell];
      this.codes[cell] ^= this.flips[step];
      this.count += Boolean(this.codes[cell]) - Boolean(before);
      changed.add(cell);
    }
    changed.add(this.head).delete(undefined);
    changed.forEach((cell) => this.brush.paint(cell));
    const finished = time > this.cells.length;
    this.box.classList.toggle("playing", !finished);
    this.box.classList.toggle("finished", finished);
    this.counter.textContent = `${counted(this.count, "cell")} ${this.builds ? "made" : "explored"}`;
    this.dot.hidden = finished || !this.at;
    if (this.dot.hidden) return;
    const [[x, y], { view }] = [this.maze.centre(this.head), this.brush];
    this.dot.style.cssText = `--x: ${(x - view.x) / view.width}; --y: ${(y - view.y) / view.width}`;
  }

  // If the maze is larger than its window, bring the latest step into sight.
  follow() {
    if (this.dot.hidden) return;
    const scroller = this.box.parentNode;
    const [{ x, y }, { left, top }] = [this.dot, scroller].map((each) => each.getBoundingClientRect());
    const toMiddle = (at, size) => (0 < at && at < size ? 0 : at - size / 2);
    scroller.scrollBy(
      toMiddle(x - left, scroller.clientWidth),
      toMiddle(y - top, scroller.clientHeight),
    );
  }
}
