// What a finger or the mouse does to a line: it drags the dot, starts at the arrow, or taps.

const FINGER = 28; // In pixels: a touch this near to the dot takes hold of it.
const LEAST_CELL = { finger: 20, mouse: 10 }; // In pixels: smaller cells grow when they are traced.
const [LONGEST_TAP, WIDEST_TAP] = [800, 12]; // In milliseconds and pixels.
// A fast drag may cut a wide corner, but a tap must be in plain sight, or it would solve easy mazes.
const [DRAG_SLACK, TAP_SLACK] = [3 * UNIT, 0.9 * UNIT];
const GLIDE = 2.5; // The share of the dot's overshoot that the view makes up in a second.
// How far the view may slide a pointer off the dot: into the next cell, or short of the wall.
const [ONWARD_LEAD, LEAD] = [0.6 * UNIT, 0.2 * UNIT];

const placeOf = (event) => [event.clientX, event.clientY];

// A touch that comes this soon after scrolling, in milliseconds, is there to stop it.
const COASTING = 80;
let lastScroll = -Infinity;
addEventListener("scroll", (event) => (lastScroll = event.timeStamp), { capture: true });

class Hand {
  // `changed` is called after each move, and `lifted` at the end of a stroke or tap.
  constructor(maze, line, lens, changed, lifted) {
    Object.assign(this, { maze, line, lens, changed, lifted });
    this.stroke = null;
    this.touch = null; // How a touch began that may yet be a tap.
    const on = (type, act) => lens.box.addEventListener(type, act, { passive: false });
    // Only a finger that draws holds the page still. Any other scrolls or zooms it, as ever.
    const holdStill = (event) => this.stroke && event.cancelable && event.preventDefault();
    on("touchstart", holdStill);
    on("touchmove", holdStill);
    on("pointerdown", (event) => this.down(event));
    on("pointermove", (event) => this.move(event));
    on("pointerup", (event) => this.up(event));
    on("pointercancel", (event) => this.up(event));
  }

  get dot() {
    return this.maze.centre(this.line.head);
  }

  down(event) {
    const { lens } = this;
    const [place, isMouse] = [placeOf(event), event.pointerType === "mouse"];
    if (this.stroke || event.button || (isMouse && event.target === lens.box)) return;
    cancelAnimationFrame(this.gliding);
    const isSmall = lens.hasCellsUnder(
      event.pointerType === "touch" ? LEAST_CELL.finger : LEAST_CELL.mouse,
    );
    let grip = this.gripAt(place, isMouse ? 0 : FINGER / visualViewport.scale);
    if (isMouse && !grip) {
      this.tap(place, isSmall);
      if (isSmall || apart(lens.pointAt(place), this.dot) > NEAR) return;
      grip = "dot";
    }
    const mayTap = (isSmall || grip !== "dot") && event.timeStamp - lastScroll > COASTING;
    this.touch = mayTap ? { id: event.pointerId, place, isSmall, time: event.timeStamp } : null;
    if (!grip) return;
    if (isSmall) lens.grow(grip === "dot" ? this.dot : lens.pointAt(place), place);
    const point = lens.pointAt(place);
    this.stroke = { id: event.pointerId, place, point, isAfresh: grip === "start", heading: [0, 0] };
    lens.box.setPointerCapture(event.pointerId);
    this.glide();
  }

  move(event) {
    if (event.pointerId !== this.stroke?.id) return;
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length ? moves : [event]) this.drag(placeOf(move));
    this.changed();
  }

  // A finger that scrolls is cancelled. One that rests, or comes down beside another, does nothing.
  up(event) {
    const { stroke, touch } = this;
    const [isLifted, isStroke] = [event.type === "pointerup", event.pointerId === stroke?.id];
    if (isStroke) {
      if (isLifted) this.drag(placeOf(event));
      this.stroke = null;
      this.lifted();
    }
    if (!isLifted || event.pointerId !== touch?.id) return;
    this.touch = null;
    const isBrief = event.timeStamp - touch.time < LONGEST_TAP;
    if (isBrief && apart(touch.place, placeOf(event)) < WIDEST_TAP) this.tap(touch.place, touch.isSmall);
  }

  // What lies within `reach` pixels of a place: the "dot", the "start", or nothing.
  gripAt(place, reach) {
    const { lens, maze } = this;
    const beyond = (point) => apart(place, lens.placeOf(point)) - (lens.zoom * UNIT) / 2;
    const toDot = beyond(this.dot);
    const toStart = Math.min(
      beyond(maze.centre(maze.entrance)),
      ...this.signs().map((box) => gap(place, box)),
    );
    if (!this.line.arrived && toStart < toDot && toStart <= reach / 2) return "start";
    return toDot <= Math.max(0, reach - (lens.zoom * UNIT) / 2) ? "dot" : null;
  }

  // The boxes of the arrow or the picture that shows where to start.
  signs() {
    const { lens, maze } = this;
    const boxes = [...lens.svg.querySelectorAll(".ink.patch, .art")].map((each) =>
      each.getBoundingClientRect(),
    );
    const endAt = (box) =>
      best([maze.entrance, ...maze.exits], (end) => -gap(lens.placeOf(maze.centre(end)), box));
    return boxes.filter((box) => endAt(box) === maze.entrance);
  }

  // A tap cannot pick out one of some small cells, so it makes them grow. It spares a finished line.
  tap(place, isSmall) {
    const { maze, line, lens } = this;
    if (line.arrived) return;
    if (isSmall) return lens.growRound(this.dot);
    const point = lens.pointAt(place);
    const passed = maze.cellAt(point, line.stops);
    const isOnTheLine = passed !== undefined && apart(point, maze.centre(passed)) <= UNIT / 2;
    line.follow(isOnTheLine ? [passed] : (maze.wayTo(line.head, point, TAP_SLACK) ?? []));
    this.lifted();
  }

  // Where no way leads to the pointer, go as far as one leads along the stroke that it made.
  drag(place) {
    const { stroke } = this;
    const [from, to, dot] = [stroke.point, this.lens.pointAt(place), this.dot];
    const stops = this.drawTo(to) ? 0 : Math.ceil((2 * apart(from, to)) / UNIT);
    for (let stop = 1; stop <= stops; stop++) this.drawTo(between(from, to, stop / stops));
    Object.assign(stroke, { place, point: to });
    if (apart(dot, this.dot)) stroke.heading = this.dot.map((at, axis) => Math.sign(at - dot[axis]));
  }

  // The line may have slipped a cell into a side passage, so the cell before its end is tried too.
  // A stroke from the start replaces the line, but not before it has taken a step of its own.
  drawTo(point) {
    const { maze, line, stroke } = this;
    for (const from of stroke.isAfresh ? [maze.entrance] : line.stops.slice(-2).reverse()) {
      const way = maze.wayTo(from, point, DRAG_SLACK);
      if (way?.length) {
        line.follow([from, ...way]);
        stroke.isAfresh = false;
      }
      if (way) return true;
    }
    return false;
  }

  // Slide the view after the dot, through a stroke and until it has caught up afterwards.
  glide(before = performance.now()) {
    this.gliding = requestAnimationFrame((now) => {
      const { lens, stroke } = this;
      const share = (GLIDE * clamp(now - before, 1, 50)) / 1000;
      const steps = lens.overshoot(this.dot).map((pixels, axis) => {
        const [sign, step] = [Math.sign(pixels), Math.min(Math.abs(pixels), WIDEST_VERGE) * share];
        return sign * Math.min(Math.ceil(step), stroke ? this.slack(axis, pixels) : Infinity);
      });
      const hasMoved = lens.scroll(...steps);
      if (stroke && hasMoved) {
        this.drag(stroke.place);
        this.changed();
      }
      if (stroke || hasMoved) this.glide(now);
    });
  }

  // How many pixels the maze may slide beneath the pointer. That carries the dot on along a straight
  // passage, but never away from the pointer. It turns a corner only if the pointer has no room to.
  slack(axis, overshoot) {
    const { maze, line, stroke, dot } = this;
    const sign = Math.sign(overshoot);
    if (stroke.isAfresh) return 0;
    const goesOn = (next) => Math.sign(maze.centre(next)[axis] - dot[axis]) === sign;
    const isMeant = stroke.heading[axis] === sign || Math.abs(overshoot) > 1.5 * GROWN_CELL;
    const isOnward = isMeant && maze.linked[line.head].some(goesOn);
    const lead = (stroke.point[axis] - dot[axis]) * sign;
    return Math.max(0, Math.floor(((isOnward ? ONWARD_LEAD : LEAD) - lead) * this.lens.zoom));
  }
}
