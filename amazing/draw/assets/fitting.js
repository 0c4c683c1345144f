// Chooses how many mazes stand in a row, and their size, so that the whole page fits the window.

const SMALLEST = 96; // In pixels. Sooner than make a maze's longer side less, let the page scroll.
const main = document.querySelector("main");
const count = main.children.length;
const aspect = Number(main.firstElementChild.style.getPropertyValue("--aspect"));

function arrange(across, width) {
  main.style.setProperty("--fitted-across", across);
  main.style.setProperty("--fitted-width", `${Math.floor(width)}px`);
}

// Captions wrap as the columns narrow, so the room that is left is measured, with no mazes in it.
function widthWith(across) {
  arrange(across, 0);
  const room = document.documentElement.clientHeight - document.body.offsetHeight - 1;
  const gaps = (across - 1) * parseFloat(getComputedStyle(main).columnGap);
  return Math.min((main.clientWidth - gaps) / across, (room / Math.ceil(count / across)) * aspect);
}

function fit() {
  const place = scrollY;
  const widths = Array.from({ length: count }, (_, at) => widthWith(at + 1));
  const widest = Math.max(...widths);
  arrange(widths.indexOf(widest) + 1, Math.max(widest, SMALLEST * Math.min(1, aspect)));
  scrollTo(0, place);
}

addEventListener("resize", fit);
fit();
