// The line that one traces through a maze, with a finger, the mouse or the arrow keys.

const FINGER = 28; // In pixels: a touch this near to the line's end takes hold of it.
// A fast drag may cut a wide corner, but a tap must be in plain sight, or it would solve easy mazes.
const [DRAG_SLACK, TAP_SLACK] = [3 * UNIT, 0.9 * UNIT];
const HINT = "Trace from the dot, or use the arrow keys.";

function shape(tag, name) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.setAttribute("class", `trace ${name}`);
  return element;
}

class Tracing {
  constructor(frame) {
    this.frame = frame;
    this.box = frame.querySelector(".maze");
    this.svg = this.box.querySelector("svg");
    this.status = frame.querySelector(".progress");
    this.maze = new Passages(JSON.parse(frame.querySelector("script").textContent));
    this.cells = [this.maze.entrance];
    this.fork = null; // The arrow that was pressed last, if it may mean either of two cells.
    this.held = null; // Where the pointer that drags the line was last.
    [this.line, this.ways, this.dot] = ["line", "ways", "dot"].map((name) => shape("path", name));
    this.svg.insertBefore(this.line, this.svg.querySelector(":scope > .ink"));
    this.svg.append(this.ways, this.dot);
    this.listen();
    this.draw();
  }

  get head() {
    return this.cells.at(-1);
  }

  get arrived() {
    return this.maze.exits.includes(this.head);
  }

  listen() {
    const on = (type, act) => this.box.addEventListener(type, act, { passive: false });
    // Only a finger on the line's end draws. Any other scrolls or zooms the page, as ever.
    on("touchstart", (event) => this.held && event.cancelable && event.preventDefault());
    on("pointerdown", (event) => {
      if (!event.isPrimary || event.button) return;
      if (!this.isOnTheDot(event)) {
        if (event.pointerType !== "mouse") return;
        this.tap(this.pointOf(event));
        if (apart(this.pointOf(event), this.maze.centre(this.head)) > NEAR) return;
      }
      this.held = this.pointOf(event);
      this.box.setPointerCapture(event.pointerId);
    });
    on("pointermove", (event) => {
      if (!this.held || !event.isPrimary) return;
      const moves = event.getCoalescedEvents?.() ?? [];
      for (const move of moves.length ? moves : [event]) this.drag(this.pointOf(move));
      this.draw();
    });
    // A finger that scrolls is cancelled, so one that is lifted has either dragged or tapped.
    on("pointerup", (event) => {
      if (!event.isPrimary || event.button) return;
      if (!this.held && event.pointerType !== "mouse") this.tap(this.pointOf(event));
      else if (this.held) this.drag(this.pointOf(event));
      this.held = null;
      this.draw();
    });
    on("pointercancel", () => (this.held = null));
    on("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || !this.press(event.key)) return;
      event.preventDefault();
      this.draw();
      this.dot.scrollIntoView({ block: "nearest", inline: "nearest" });
    });
  }

  pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    return [x, y];
  }

  isOnTheDot(event) {
    const point = this.pointOf(event);
    const aside = this.pointOf({ clientX: event.clientX + FINGER, clientY: event.clientY });
    const reach = Math.max(UNIT / 2, event.pointerType === "mouse" ? 0 : apart(point, aside));
    return apart(point, this.maze.centre(this.head)) <= reach;
  }

  // Going to a cell that the line has passed takes it back to there. It stops at an exit.
  follow(way) {
    this.fork = null;
    for (const cell of way) {
      const passed = this.cells.indexOf(cell);
      if (passed >= 0) this.cells.length = passed + 1;
      else if (this.arrived) return;
      else this.cells.push(cell);
    }
  }

  tap(point) {
    const passed = this.maze.cellAt(point, this.cells);
    const isOnTheLine = passed !== undefined && apart(point, this.maze.centre(passed)) <= UNIT / 2;
    this.follow(isOnTheLine ? [passed] : (this.maze.wayTo(this.head, point, TAP_SLACK) ?? []));
    this.draw();
  }

  // Where no way leads to the pointer, go as far as one leads along the stroke that it made.
  drag(point) {
    const way = this.maze.wayTo(this.head, point, DRAG_SLACK);
    const stops = way ? 0 : Math.ceil((2 * apart(this.held, point)) / UNIT);
    this.follow(way ?? []);
    for (let stop = 1; stop <= stops; stop++) {
      const passed = between(this.held, point, stop / stops);
      this.follow(this.maze.wayTo(this.head, passed, DRAG_SLACK) ?? []);
    }
    this.held = point;
  }

  // Act on a key, and say whether it is one of ours.
  press(key) {
    const { maze, head, fork } = this;
    if (key === "Escape") this.follow([maze.entrance]);
    else if (key === "Backspace") {
      this.follow([this.cells.findLast((cell) => cell !== head && !maze.isLower(cell)) ?? head]);
    } else if (key in ARROWS) {
      const picks = fork && Boolean(ARROWS[fork][0]) !== Boolean(ARROWS[key][0]);
      const meant = picks
        ? [best(maze.meantBy(head, fork), (next) => maze.agreement(head, next, key))]
        : maze.meantBy(head, key);
      this.follow(meant.length === 1 ? maze.through(head, meant[0]) : []);
      if (meant.length > 1) this.fork = key;
    } else return false;
    return true;
  }

  // The line goes through each cell from one doorway to the next, and is lifted beneath a bridge.
  draw() {
    const { maze, cells, head, fork } = this;
    const centres = cells.map((cell) => maze.centre(cell));
    const bend = maze.centres ? "Q" : "L"; // Sharp corners would zigzag among triangles.
    const pieces = centres.map((centre, at) => {
      const onward = between(centre, centres[at + 1] ?? centre);
      return maze.isLower(cells[at]) ? `M${onward}` : `${bend}${centre} ${onward}`;
    });
    const dotAt = (cell) => `M${maze.centre(cell)}h0`;
    this.line.setAttribute("d", `M${centres[0]}${pieces.join("")}`);
    this.dot.setAttribute("d", dotAt(head));
    this.ways.setAttribute("d", fork ? maze.meantBy(head, fork).map(dotAt).join("") : "");
    this.frame.classList.toggle("arrived", this.arrived);
    const news = this.news();
    if (this.status.textContent !== news) this.status.textContent = news;
  }

  // A screen reader says each change of this, so it does not count the steps as they are taken.
  news() {
    const steps = this.cells.length - 1;
    if (this.arrived) return `You reached the exit in ${steps} ${steps === 1 ? "step" : "steps"}!`;
    if (!this.fork) return steps ? "" : HINT;
    const choice = ARROWS[this.fork][0] ? "up or down" : "left or right";
    return `Two ways lead ${this.fork.slice("Arrow".length).toLowerCase()}: press ${choice}.`;
  }
}

// The hints that appear as the page opens are no news, so they are written before it listens.
for (const frame of document.querySelectorAll(".tracing")) {
  new Tracing(frame).status.setAttribute("role", "status");
}
