// A maze to trace: its line as it is drawn, its buttons and keys, and what it says.

const IS_PHONE = matchMedia("(pointer: coarse)").matches;
const HINT = IS_PHONE ? "Drag the dot to the exit." : "Drag the dot, or use the arrow keys.";

function shape(name) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "path");
  element.setAttribute("class", `trace ${name}`);
  return element;
}

// A screen reader says again whatever is written, even the same words.
function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

class Tracing {
  constructor(frame) {
    this.frame = frame;
    this.name = frame.dataset.name;
    this.maze = new Passages(frame);
    this.line = new Line(this.maze, frame.dataset.key);
    this.lens = new Lens(frame.querySelector(".lens"));
    this.hand = new Hand(
      this.maze,
      this.line,
      this.lens,
      () => this.draw(),
      () => this.settle(),
    );
    this.fork = null; // The arrow that was pressed last, if it may mean either of two cells.
    this.shapes = Object.fromEntries(["line", "ways", "halo", "dot"].map((name) => [name, shape(name)]));
    const { svg } = this.lens;
    svg.append(...Object.values(this.shapes), ...svg.querySelectorAll("text")); // Labels stay on top.
    svg.insertBefore(this.shapes.line, svg.querySelector(":scope > .ink"));
    this.addControls();
    this.listen();
    this.draw();
    this.status.setAttribute("role", "status"); // Only now, as what it says at first is no news.
  }

  // These come from the script, so that a page whose scripts are off has no dead ones.
  addControls() {
    const { box } = this.lens;
    const keys = IS_PHONE ? "" : ": trace it with the arrow keys. Backspace backs up.";
    box.tabIndex = 0;
    box.setAttribute("role", "application");
    box.setAttribute("aria-label", this.name + keys);
    box.insertAdjacentHTML("afterend", '<p class="progress"></p><div class="tools"></div>');
    this.status = this.frame.querySelector(".progress");
    this.undo = this.button("Undo", () => this.travel(-1));
    this.redo = this.button("Redo", () => this.travel(1));
    this.restart = this.button("Start again", () => this.step([this.maze.entrance]));
    this.zoom = this.button("Zoom", () => this.toggleZoom());
  }

  button(words, onclick) {
    const button = Object.assign(document.createElement("button"), { textContent: words, onclick });
    button.setAttribute("aria-label", `${words}, ${this.name}`);
    return this.frame.querySelector(".tools").appendChild(button);
  }

  listen() {
    const { lens, line } = this;
    lens.box.addEventListener("keydown", (event) => {
      if (!this.press(event)) return;
      event.preventDefault();
      if (!line.arrived && lens.hasCellsUnder(LEAST_CELL.mouse)) lens.growRound(this.hand.dot);
      lens.reveal(this.hand.dot);
      if (line.arrived || this.fork) this.status.scrollIntoView({ block: "nearest" });
    });
    // The book may be open in another tab too, and neither may write over what the other traced.
    addEventListener("storage", ({ key }) => {
      if (key !== line.key) return;
      line.load();
      this.draw();
    });
    const sizes = new ResizeObserver(() => this.resized());
    for (const box of [lens.box, lens.svg.parentNode]) sizes.observe(box);
  }

  resized() {
    const { lens, zoom } = this;
    const isSmall = lens.hasCellsUnder(LEAST_CELL.finger);
    this.frame.classList.toggle("small", isSmall);
    zoom.hidden = !(isSmall || lens.isGrown);
    zoom.setAttribute("aria-pressed", lens.isGrown);
    // Turning a phone may have left the dot outside, but a finger that holds it must keep it.
    if (!this.hand.stroke) lens.keepInBox(this.hand.dot);
  }

  toggleZoom() {
    const { lens, hand } = this;
    if (!lens.isGrown) return lens.growRound(hand.dot);
    lens.shrink();
    lens.reveal(hand.dot);
  }

  // Act on a key, and say whether it is one of ours.
  press({ key, altKey, ctrlKey, metaKey, shiftKey }) {
    const { maze, line } = this;
    if (altKey) return false;
    if (ctrlKey || metaKey) {
      if (!/^[yz]$/i.test(key)) return false;
      this.travel(shiftKey || key.toLowerCase() === "y" ? 1 : -1);
    } else if (key === "Escape") this.step([maze.entrance]);
    else if (key === "Backspace") {
      this.step([line.stops.at(-2) ?? line.head]);
    } else if (key in ARROWS) this.turn(key);
    else return false;
    return true;
  }

  turn(key) {
    const { maze, fork } = this;
    const { head } = this.line;
    const picks = fork && Boolean(ARROWS[fork][0]) !== Boolean(ARROWS[key][0]);
    const meant = picks
      ? [best(maze.meantBy(head, fork), (next) => maze.agreement(head, next, key))]
      : maze.meantBy(head, key);
    this.step(meant.length === 1 ? maze.through(head, meant[0]) : []);
    if (meant.length > 1) this.draw(key);
  }

  travel(by) {
    this.line.travel(by);
    this.step([]);
  }

  step(way) {
    this.line.follow(way);
    this.settle();
    this.lens.keepInBox(this.hand.dot);
  }

  // One who arrives is shown the whole way.
  settle() {
    const { line, lens } = this;
    line.settle();
    this.draw();
    if (!line.arrived) return;
    lens.shrink();
    this.status.scrollIntoView({ block: "nearest" });
  }

  draw(fork = null) {
    const { maze, line, shapes } = this;
    const dotAt = (cell) => `M${maze.centre(cell)}h0`;
    this.fork = fork;
    shapes.line.setAttribute("d", this.outline());
    shapes.dot.setAttribute("d", dotAt(line.head));
    shapes.halo.setAttribute("d", dotAt(line.head));
    shapes.ways.setAttribute("d", fork ? maze.meantBy(line.head, fork).map(dotAt).join("") : "");
    this.frame.classList.toggle("arrived", line.arrived);
    // A button that is really disabled would drop the keyboard's focus.
    this.undo.setAttribute("aria-disabled", !line.canTravel(-1));
    this.redo.setAttribute("aria-disabled", !line.canTravel(1));
    this.restart.setAttribute("aria-disabled", line.cells.length === 1);
    write(this.status, this.news());
  }

  // The line goes through each cell from one doorway to the next, and is lifted beneath a bridge.
  outline() {
    const { maze } = this;
    const { cells } = this.line;
    const centres = cells.map((cell) => maze.centre(cell));
    const bend = maze.centres ? "Q" : "L"; // Sharp corners would zigzag among triangles.
    const pieces = centres.map((centre, at) => {
      const onward = between(centre, centres[at + 1] ?? centre);
      return maze.isLower(cells[at]) ? `M${onward}` : `${bend}${centre} ${onward}`;
    });
    return `M${centres[0]}${pieces.join("")}`;
  }

  // A screen reader says each change of this, so it does not count the steps as they are taken.
  news() {
    const steps = this.line.cells.length - 1;
    if (this.line.arrived) return `You reached the exit in ${steps} ${steps === 1 ? "step" : "steps"}!`;
    if (!this.fork) return steps ? "" : HINT;
    const choice = ARROWS[this.fork][0] ? "up or down" : "left or right";
    return `Two ways lead ${this.fork.slice("Arrow".length).toLowerCase()}: press ${choice}.`;
  }
}

for (const frame of document.querySelectorAll(".tracing")) new Tracing(frame);
