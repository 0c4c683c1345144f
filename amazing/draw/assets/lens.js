// The box through which a maze is seen: all of it at first, and a part once it has grown.
// A point is in the picture's units, and a place is in the window's pixels.

const GROWN_CELL = 28; // In pixels.
const [VERGE_SHARE, WIDEST_VERGE] = [0.25, 120]; // What is kept in sight ahead of the dot.

const clamp = (number, least, most) => Math.max(least, Math.min(most, number));
const gap = ([x, y], { left, top, right, bottom }) =>
  apart([x, y], [clamp(x, left, right), clamp(y, top, bottom)]);

class Lens {
  constructor(box) {
    this.box = box;
    this.svg = box.querySelector("svg");
    box.style.setProperty("--grown", `${(this.svg.viewBox.baseVal.width / UNIT) * GROWN_CELL}px`);
  }

  get isGrown() {
    return this.box.classList.contains("grown");
  }

  // Pixels to a unit.
  get zoom() {
    return this.svg.getScreenCTM().a;
  }

  // A reader who has pinched the page larger has done the growing already.
  hasCellsUnder(pixels) {
    return this.zoom * UNIT * visualViewport.scale < pixels;
  }

  pointAt(place) {
    const { x, y } = new DOMPoint(...place).matrixTransform(this.svg.getScreenCTM().inverse());
    return [x, y];
  }

  placeOf(point) {
    const { x, y } = new DOMPoint(...point).matrixTransform(this.svg.getScreenCTM());
    return [x, y];
  }

  // Grow, and leave a point at a place, such as under a finger.
  grow(point, [x, y]) {
    this.box.classList.add("grown");
    const [across, down] = this.placeOf(point);
    this.box.scrollBy(across - x, down - y);
    const top = scrollY + this.placeOf(point)[1] - y; // The page makes up the rest, however short it is.
    document.body.style.minHeight = `${top + innerHeight}px`;
    scrollTo(scrollX, top);
  }

  growRound(point) {
    this.box.classList.add("grown");
    this.centre(point);
    this.reveal(point);
  }

  shrink() {
    this.box.classList.remove("grown");
  }

  centre(point) {
    const [[x, y], { left, top, width, height }] = [
      this.placeOf(point),
      this.box.getBoundingClientRect(),
    ];
    this.box.scrollBy(x - left - width / 2, y - top - height / 2);
  }

  keepInBox(point) {
    if (gap(this.placeOf(point), this.box.getBoundingClientRect())) this.centre(point);
  }

  // How far to scroll, across and down, to bring a point out of the verges of what can be seen.
  overshoot(point) {
    const { left, top, right, bottom } = this.box.getBoundingClientRect();
    const spans = [
      [left, right],
      [clamp(top, 0, innerHeight), clamp(bottom, 0, innerHeight)],
    ];
    return this.placeOf(point).map((at, axis) => {
      const [start, stop] = spans[axis];
      const verge = Math.min(VERGE_SHARE * (stop - start), WIDEST_VERGE);
      return at - clamp(at, start + verge, stop - verge);
    });
  }

  // Scroll the page while it hides that edge of the box, and then the box. Say whether either moved.
  scroll(across, down) {
    const before = String(this.placeOf([0, 0]));
    const { top, bottom } = this.box.getBoundingClientRect();
    const byPage = clamp(down, Math.min(0, top), Math.max(0, bottom - innerHeight));
    scrollBy(0, byPage);
    this.box.scrollBy(across, down - byPage);
    return String(this.placeOf([0, 0])) !== before;
  }

  reveal(point) {
    this.box.scrollIntoView({ block: "nearest" });
    this.scroll(...this.overshoot(point));
  }
}
