// The cells that a traced line goes through, and its past. Both are kept in the browser's storage.

const MOST_STATES = 200;
const WOBBLE = 2; // A stroke that goes back by no more cells than this has lost nothing.

function sharedLength(cells, others) {
  const at = cells.findIndex((cell, index) => cell !== others[index]);
  return at < 0 ? cells.length : at;
}

class Line {
  constructor(maze, key) {
    Object.assign(this, { maze, key });
    this.load();
  }

  get head() {
    return this.cells.at(-1);
  }

  // The cells at which the line can end, which are those that are not beneath a bridge.
  get stops() {
    return this.cells.filter((cell) => !this.maze.isLower(cell));
  }

  get arrived() {
    return this.maze.exits.includes(this.head);
  }

  // Going to a cell that the line has passed cuts it back to there. It stops at an exit.
  follow(way) {
    for (const cell of way) {
      if (cell === this.head) continue;
      const passed = this.cells.indexOf(cell);
      if (passed >= 0) {
        this.uncut ??= [...this.cells];
        this.cells.length = passed + 1;
      } else if (this.arrived) {
        return;
      } else {
        this.endCut();
        this.cells.push(cell);
      }
    }
  }

  // What a stroke draws and then cuts is a state of its own, or Undo could not bring it back.
  endCut() {
    if (this.uncut?.length > this.cells.length + WOBBLE) this.remember(this.uncut);
    this.uncut = null;
  }

  // End a stroke, a tap or a key's step.
  settle() {
    this.endCut();
    this.remember(this.cells);
  }

  remember(cells) {
    if (String(cells) === String(this.states[this.at])) return;
    this.states = [...this.states.slice(0, this.at + 1), [...cells]].slice(-MOST_STATES);
    this.at = this.states.length - 1;
    this.save();
  }

  // `by` is -1 to undo, and 1 to redo.
  canTravel(by) {
    return this.at + by in this.states;
  }

  travel(by) {
    if (!this.canTravel(by)) return;
    this.at += by;
    this.cells = [...this.states[this.at]];
    this.save();
  }

  // Each state is stored as how many cells it shares with the one before, and then the rest.
  save() {
    const changes = this.states.map((cells, at) => {
      const shared = sharedLength(cells, this.states[at - 1] ?? []);
      return [shared, ...cells.slice(shared)];
    });
    try {
      localStorage.setItem(this.key, JSON.stringify({ at: this.at, changes }));
    } catch {
      // Storage is full or forbidden, so the line lasts only as long as the page.
    }
  }

  load() {
    Object.assign(this, this.stored() ?? { states: [[this.maze.entrance]], at: 0 });
    this.cells = [...this.states[this.at]];
    this.uncut = null;
  }

  stored() {
    try {
      const { at, changes } = JSON.parse(localStorage.getItem(this.key));
      let cells = [];
      const states = changes.map(([shared, ...rest]) => (cells = cells.slice(0, shared).concat(rest)));
      return states[at] && states.every((each) => this.maze.isWalk(each)) ? { states, at } : null;
    } catch {
      return null; // Nothing was stored, or storage is forbidden.
    }
  }
}
