"use strict";
// Plays trails back on one clock. A step flips some bits in one cell's code, so it is its own
// undo, and only the cells that changed are painted again.

const ARMS = { east: 1, north: 2, south: 4, west: 8 };
const UNIT = 10;
const RED = 64;
const BLUE = 96;

class Panel {
  constructor(figure, replay) {
    Object.assign(this, replay);
    this.box = figure.querySelector(".maze");
    this.box.classList.toggle("building", this.builds);
    this.output = figure.querySelector("output");
    this.outcome = this.output.textContent;
    this.canvas = document.createElement("canvas");
    this.box.prepend(this.canvas);
    this.pen = this.canvas.getContext("2d");
    this.codes = new Uint8Array(this.cellCount);
    this.lastCodes = this.codes.slice();
    this.cells.forEach((cell, at) => (this.lastCodes[cell] ^= this.flips[at]));
    this.at = 0;
    this.count = 0;
    this.repaint();
  }

  repaint() {
    const style = getComputedStyle(this.box);
    this.colours = Object.fromEntries(
      ["paper", "ink", "rule", "red", "blue", "head"].map((name) => [
        name,
        style.getPropertyValue(`--${name}`),
      ]),
    );
    this.canvas.width = Math.round(this.box.clientWidth * devicePixelRatio);
    this.canvas.height = Math.round(this.box.clientHeight * devicePixelRatio);
    this.side = this.canvas.width / (this.cols + 2 * this.margin);
    this.codes.forEach((_, cell) => this.paint(cell));
  }

  get head() {
    return this.cells[this.at - 1];
  }

  // Any shape is painted solid, since erasing a slanting edge would leave a ghost of it.
  paintOutline(cell) {
    const { pen, colours } = this;
    const code = this.codes[cell];
    if (this.builds && !this.lastCodes[cell]) return;
    const trace = (points) => points.forEach(([x, y]) => pen.lineTo(x, y));
    const [scale, offset] = [this.side / UNIT, this.side * this.margin];
    const colour = this.builds ? !code && "rule" : { [RED]: "red", [BLUE]: "blue" }[code];
    const head = cell === this.head && (this.builds ? "red" : "head");
    pen.setTransform(scale, 0, 0, scale, offset, offset);
    pen.fillStyle = pen.strokeStyle = colours[head || colour || "paper"];
    pen.lineWidth = 1 / scale;
    pen.lineCap = pen.lineJoin = "round";
    pen.beginPath();
    outlines[cell].forEach(([, points]) => trace(points));
    pen.fill();
    pen.stroke();
    if (!this.builds) return;
    pen.beginPath();
    for (const [way, points] of outlines[cell]) {
      if (code & (1 << way)) continue;
      pen.moveTo(...points[0]);
      trace(points);
    }
    pen.strokeStyle = colours.ink;
    pen.lineWidth = this.lineWidth * UNIT;
    pen.stroke();
  }

  paint(cell) {
    if (outlines) return this.paintOutline(cell);
    const edge = (index) => Math.round((index + this.margin) * this.side);
    const row = Math.floor(cell / this.cols);
    const col = cell % this.cols;
    const [x, y] = [edge(col), edge(row)];
    const [width, height] = [edge(col + 1) - x, edge(row + 1) - y];
    const fill = (colour, ...box) => {
      this.pen.fillStyle = this.colours[colour];
      this.pen.fillRect(...box);
    };
    const code = this.codes[cell];
    this.pen.clearRect(x, y, width, height);
    if (!this.builds) {
      const colour = cell === this.head ? "head" : { [RED]: "red", [BLUE]: "blue" }[code];
      if (colour) fill(colour, x, y, width, height);
      return;
    }
    const walls = this.box.classList.contains("walls");
    if (!code) {
      if (this.lastCodes[cell]) fill(walls ? "rule" : "paper", x, y, width, height);
      return;
    }
    // The picture below is the finished maze: close each side that is not open yet.
    const shut = this.lastCodes[cell] & ~code;
    const colour = walls ? "ink" : "paper";
    const depth = Math.max(1, this.side * (walls ? this.lineWidth : 1 - this.lineWidth) / 2);
    if (shut & ARMS.north) fill(colour, x, y, width, depth);
    if (shut & ARMS.south) fill(colour, x, y + height - depth, width, depth);
    if (shut & ARMS.west) fill(colour, x, y, depth, height);
    if (shut & ARMS.east) fill(colour, x + width - depth, y, depth, height);
    if (cell === this.head) fill("red", x + width / 4, y + height / 4, width / 2, height / 2);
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
    changed.forEach((cell) => this.paint(cell));
    const finished = time > this.cells.length;
    this.box.classList.toggle("playing", !finished);
    this.box.classList.toggle("finished", finished);
    const count = `${this.count.toLocaleString("en")} ${this.count === 1 ? "cell" : "cells"}`;
    const running = `${count} ${this.builds ? "made" : "explored"}`;
    this.output.textContent = finished ? this.outcome : running;
  }
}

const byId = (id) => document.getElementById(id);
const { seconds, replays, outlines } = JSON.parse(byId("replays").textContent);
const panels = [...document.querySelectorAll("figure")].map(
  (figure, index) => new Panel(figure, replays[index]),
);
// One tick more than the longest trail, which clears the crumbs and shows the bare path.
const end = Math.max(...panels.map((panel) => panel.cells.length)) + 1;
const scrubber = byId("scrubber");
let clock = 0;
let frame = null;

function seek(time) {
  clock = Math.max(0, Math.min(end, time));
  scrubber.value = Math.floor(clock);
  panels.forEach((panel) => panel.seek(Math.floor(clock)));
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
    seek(clock + (elapsed * byId("speed").value * end) / seconds);
    if (clock < end) frame = requestAnimationFrame(tick);
    else pause();
  };
  frame = requestAnimationFrame(tick);
}

function jump(time) {
  pause();
  seek(time);
}

scrubber.max = end;
scrubber.oninput = () => jump(Number(scrubber.value));
byId("play").onclick = () => (frame === null ? play() : pause());
byId("step").onclick = () => jump(Math.floor(clock) + 1);
byId("back").onclick = () => jump(Math.floor(clock) - 1);
const repaint = () => panels.forEach((panel) => panel.repaint());
addEventListener("resize", repaint);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaint);
seek(0);
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) play();
