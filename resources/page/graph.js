const html = "http://www.w3.org/1999/xhtml";
const svg = "http://www.w3.org/2000/svg";

// Text from the profile enters the page only here, and only as text.
function make(parent, space, tag, attributes = {}, text = "") {
  const element = parent.appendChild(document.createElementNS(space, tag));
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return element;
}

// Draws the boxes into an element that scrolls, at that element's width.
class Graph {
  constructor(data, scroller) {
    Object.assign(this, data.page, { data, scroller, hits: null, selected: null, shown: [], distance: 0 });
    this.canvas = make(scroller, svg, "svg", { style: `display:block;margin:0 ${this.margin}px`, fill: this.ink });
    this.group = make(this.canvas, svg, "g", { id: "boxes", style: "cursor:pointer" });
    const outline = { id: "selected", fill: "none", stroke: this.ink, "stroke-width": 2, "pointer-events": "none" };
    this.outline = make(this.canvas, svg, "rect", { ...outline, height: this.row - 1 });
    this.ruler = document.createElementNS(html, "canvas").getContext("2d");
    this.ruler.font = `${this.font}px sans-serif`;
    // The place is kept as the distance from the root, which holds when rows come or go at the other end.
    scroller.addEventListener("scroll", () => {
      if (scroller.clientHeight === this.height) this.distance = this.fromOtherEnd(scroller.scrollTop);
    });
  }

  fromOtherEnd(pixels) {
    return this.icicle ? pixels : this.scroller.scrollHeight - this.scroller.clientHeight - pixels;
  }

  scrollTo(distance) {
    this.scroller.scrollTop = this.fromOtherEnd((this.distance = Math.max(0, distance)));
  }

  label(forms, room) {
    const fits = (text) => this.ruler.measureText(text).width <= room;
    const whole = forms.find(fits);
    if (whole !== undefined) return whole;
    const letters = [...forms.at(-1)].slice(0, room / 3);
    while (letters.length > 1 && !fits(letters.join("") + "…")) letters.pop();
    return letters.length > 1 ? letters.join("") + "…" : "";
  }

  fillOf(box) {
    if (this.hits?.names.has(box.name)) return this.match;
    if (this.hits?.fillers.has(box)) return this.thinMatch;
    return this.data.colors[box.color][this.hits || box.row < this.zoom.row ? 1 : 0];
  }

  // `zoom` is a box, or any other stretch of one row.
  show(zoom) {
    this.zoom = zoom;
    this.distance = (zoom.row - 3) * this.row;
    this.draw();
  }

  draw() {
    const width = Math.max(100, this.scroller.clientWidth - 2 * this.margin);
    const scale = width / this.zoom.width;
    this.shown = this.data.boxes.filter((box) => {
      box.x = Math.max(0, (box.left - this.zoom.left) * scale);
      box.size = Math.min(width, (box.left + box.width - this.zoom.left) * scale) - box.x;
      return box.size >= 0.5;
    });
    this.rows = this.shown.at(-1).row + 1;
    this.group.replaceChildren();
    for (const box of this.shown) {
      const [x, y, size] = [box.x, this.topOf(box), box.size > 3 ? box.size - 1 : box.size];
      make(this.group, svg, "rect", { x, y, width: size, height: this.row - 1, fill: this.fillOf(box) }).box = box;
      if (size < 21 || box.isFiller) continue;
      make(this.group, svg, "text", { x: x + 3, y: y + this.font }, this.label(this.data.names[box.name], size - 6));
    }
    this.canvas.setAttribute("width", width);
    this.canvas.setAttribute("height", this.rows * this.row);
    this.height = this.scroller.clientHeight;
    this.scrollTo(this.distance);
    this.select(this.selected);
  }

  topOf(box) {
    return this.row * (this.icicle ? box.row : this.rows - 1 - box.row);
  }

  select(box) {
    this.selected = box;
    const place = box?.size >= 0.5 ? { x: box.x, y: this.topOf(box), width: box.size } : { width: 0 };
    for (const [key, value] of Object.entries(place)) this.outline.setAttribute(key, value);
  }

  scrollIntoView(box) {
    const near = (box.row - 1) * this.row;
    this.scrollTo(Math.min(near, Math.max(this.distance, near + 3 * this.row - this.height)));
  }

  // Where an arrow key leads from a box: to its caller, its widest callee, or the next box in its row.
  neighbour(box, key) {
    const isThere = (other) => other.size >= 0.5;
    if (key === "ArrowLeft" || key === "ArrowRight") {
      const row = this.shown.filter((other) => other.row === box.row);
      return row[row.indexOf(box) + (key === "ArrowLeft" ? -1 : 1)];
    }
    if ((key === "ArrowDown") !== this.icicle) return box.caller;
    return box.callees.filter(isThere).sort((first, second) => second.size - first.size)[0];
  }
}
