// Where a maze's cells lie. Lengths are the picture's own: a cell is UNIT wide.

const UNIT = 10;

const between = ([x, y], [u, v], share = 0.5) => [x + (u - x) * share, y + (v - y) * share];

class Layout {
  // The page's data: `centres` unless the cells are squares, and the square above each lower passage
  // in `bridges`. Those passages are the last cells.
  constructor(element) {
    Object.assign(this, JSON.parse(element.querySelector("[type='application/json']").textContent));
    this.firstLower = this.count - this.bridges.length;
  }

  isLower(cell) {
    return cell >= this.firstLower;
  }

  squareOf(cell) {
    return this.isLower(cell) ? this.bridges[cell - this.firstLower] : cell;
  }

  centre(cell) {
    if (this.centres) return this.centres.slice(2 * cell, 2 * cell + 2);
    const square = this.squareOf(cell);
    return [square % this.cols, Math.floor(square / this.cols)].map((at) => (at + 0.5) * UNIT);
  }
}
