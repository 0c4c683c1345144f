// Plays a page's replays on one clock.

const byId = (id) => document.getElementById(id);
const data = new Layout(document);
const figures = document.querySelectorAll("figure");
const panels = data.replays.map((replay, at) => new Panel(figures[at], data, replay));
const legends = [...document.querySelectorAll(".legend ul")];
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
  const legend = legends.findLast((each) => each.dataset.step <= step);
  legends.forEach((each) => each.classList.toggle("now", each === legend));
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
    seek(clock + elapsed * byId("speed").value);
    if (clock < end) frame = requestAnimationFrame(tick);
    else pause();
  };
  frame = requestAnimationFrame(tick);
}

function jump(time) {
  pause();
  seek(time);
  panels.forEach((panel) => panel.follow());
}

scrubber.oninput = () => jump(Number(scrubber.value));
scrubber.onfocus = pause; // A screen reader would read out every value that it runs through.
byId("play").onclick = () => (frame === null ? play() : pause());
byId("step").onclick = () => jump(Math.floor(clock) + 1);
byId("back").onclick = () => jump(Math.floor(clock) - 1);
const repaint = () => panels.forEach((panel) => panel.repaint());
new ResizeObserver(repaint).observe(panels[0].box);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaint);
document.querySelector(".controls").hidden = false;
seek(0);
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) play();
