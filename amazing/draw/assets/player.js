// Plays trails back on one clock. A step flips some bits in one cell's code, so it is its own
// undo, and only the cells that changed are painted again.

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

class Panel {
  constructor(figure, maze, replay) {
    Object.assign(this, replay);
    this.box = figure.querySelector(".maze");
    this.box.classList.toggle("building", this.builds);
    this.title = figure.querySelector("b").textContent;
    this.outcome = figure.querySelector(".ending").textContent;
    this.counter = Object.assign(document.createElement("span"), { className: "counter" });
    figure.querySelector("figcaption").append(this.counter);
    const canvas = document.createElement("canvas");
    canvas.ariaHidden = true;
    this.box.prepend(canvas);
    this.brush = brushFor(maze, this, canvas);
    this.codes = new Uint8Array(maze.count);
    this.lastCodes = this.codes.slice();
    this.cells.forEach((cell, at) => (this.lastCodes[cell] ^= this.flips[at]));
    this.at = 0;
    this.count = 0;
    this.repaint();
  }

  repaint() {
    this.brush.prepare();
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
  }
}

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("replays").textContent);
const figures = document.querySelectorAll("figure");
const panels = data.replays.map((replay, at) => new Panel(figures[at], data, replay));
const scrubber = byId("scrubber");
const end = Number(scrubber.max);
let clock = 0;
let frame = null;

function seek(time) {
  clock = Math.max(0, Math.min(end, time));
  const step = Math.floor(clock);
  scrubber.value = step;
  scrubber.ariaValueText = `${step.toLocaleString("en")} of ${counted(end, "step")}`;
  panels.forEach((panel) => panel.seek(step));
  // The one thing that a screen reader is told unasked.
  const news = step < end ? "" : panels.map((each) => `${each.title}: ${each.outcome}.`).join(" ");
  if (byId("news").textContent !== news) byId("news").textContent = news;
}

function pause() {
  cancelAnimationFrame(frame);
  frame = null;
  byId("play").textContent = "Play";
}

function play() {
  if (clock >= end) seek(0);
  byId("play").textContent = "Pause";
  let before = performance.now();
  const tick = (now) => {
    const elapsed = Math.max(0, Math.min(now - before, 250)) / 1000;
    before = now;
    seek(clock + (elapsed * byId("speed").value * end) / data.seconds);
    if (clock < end) frame = requestAnimationFrame(tick);
    else pause();
  };
  frame = requestAnimationFrame(tick);
}

function jump(time) {
  pause();
  seek(time);
}

scrubber.oninput = () => jump(Number(scrubber.value));
scrubber.onfocus = pause; // A screen reader would read out every value that it runs through.
byId("play").onclick = () => (frame === null ? play() : pause());
byId("step").onclick = () => jump(Math.floor(clock) + 1);
byId("back").onclick = () => jump(Math.floor(clock) - 1);
const repaint = () => panels.forEach((panel) => panel.repaint());
addEventListener("resize", repaint);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaint);
seek(0);
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) play();
