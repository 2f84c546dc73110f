// Draws the flame graph again from the data in the file, so that it fits the window, zooms and searches.
"use strict";
(() => {
  const svg = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const { page, words, search, names, weights, colors, boxes: encoded } = JSON.parse(byId("data").textContent);
  const numbers = encoded ? encoded.split(" ").map(Number) : [];
  const boxes = [];
  for (let at = 0, row = 0, left = 0; at < numbers.length; at += 6) {
    const [down, right, width, name, weight, color] = numbers.slice(at, at + 6);
    boxes.push({ row: (row += down), left: (left += right), width, name, weight, color });
  }
  if (!boxes.length) return;

  const make = (parent, tag, attributes = {}, text = "", space = svg.namespaceURI) => {
    const element = parent.appendChild(document.createElementNS(space, tag));
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    element.textContent = text;
    return element;
  };
  const html = "http://www.w3.org/1999/xhtml";
  const tools = make(byId("page"), "foreignObject", { y: 6, width: 600, height: page.titleBaseline + 2 });
  const bar = make(tools, "div", { style: `display:flex;gap:8px;align-items:center;justify-content:end;color:${svg.getAttribute("fill")}` }, "", html);
  const share = make(bar, "span", { id: "share" }, "", html);
  const field = make(bar, "input", { id: "search", type: "search", size: 26, placeholder: words.search }, "", html);
  const reset = make(bar, "button", { id: "reset" }, words.reset, html);
  const status = make(byId("page"), "text", { id: "status" });
  const ruler = document.createElementNS(html, "canvas").getContext("2d");
  ruler.font = `${page.font}px sans-serif`;

  let zoomed = boxes[0];
  let matching = search.text ? new Set(search.names) : null;
  field.value = search.text;
  share.textContent = search.text && words.matched.replace("%1", search.share);

  function label(forms, room) {
    const fits = (text) => ruler.measureText(text).width <= room;
    const whole = forms.find(fits);
    if (whole !== undefined) return whole;
    const letters = [...forms[forms.length - 1]].slice(0, room / 3);
    while (letters.length > 1 && !fits(letters.join("") + "…")) letters.pop();
    return letters.length > 1 ? letters.join("") + "…" : "";
  }

  function draw() {
    const width = Math.max(300, svg.clientWidth - 2 * page.margin);
    const scale = width / zoomed.width;
    const shown = [];
    for (const box of boxes) {
      const x = Math.max(0, (box.left - zoomed.left) * scale);
      const size = Math.min(width, (box.left + box.width - zoomed.left) * scale) - x;
      if (size >= 0.5) shown.push([box, x, size > 3 ? size - 1 : size]);
    }
    const rows = shown[shown.length - 1][0].row + 1;
    const group = byId("boxes");
    group.replaceChildren();
    for (const [box, x, size] of shown) {
      const y = page.top + page.row * (page.icicle ? box.row : rows - 1 - box.row);
      const isFaded = matching || box.row < Math.max(zoomed.row, page.zoomDepth);
      const fill = matching?.has(box.name) ? page.match : colors[box.color][isFaded ? 1 : 0];
      const rect = make(group, "rect", { x, y, width: size, height: page.row - 1, fill });
      if (box.name < 0) continue;
      rect.box = box;
      make(rect, "title", {}, `${names[box.name][0]}\n${weights[box.weight]}`);
      if (size >= 21) make(group, "text", { x: x + 3, y: y + page.font }, label(names[box.name], size - 6));
    }
    const footer = page.top + rows * page.row + page.margin;
    const legend = byId("legend");
    const legendTop = legend.firstChild?.getAttribute("y") ?? 0;
    legend.setAttribute("transform", `translate(${width - page.width} ${footer - legendTop})`);
    status.setAttribute("y", footer + page.font);
    tools.setAttribute("x", width - 600);
    reset.disabled = zoomed === boxes[0];
    svg.setAttribute("height", footer + page.row + page.margin);
  }

  function zoomTo(box) {
    zoomed = box;
    draw();
    const rect = [...byId("boxes").children].find((each) => each.box === box);
    rect?.scrollIntoView({ block: "nearest" });
  }

  // No stack counts twice. Frames that were too thin for the file cannot be searched, hence "at least".
  function matchedShare() {
    let end = 0;
    let sum = 0;
    for (const box of boxes.filter((each) => matching.has(each.name)).sort((a, b) => a.left - b.left)) {
      sum += Math.max(0, box.left + box.width - Math.max(end, box.left));
      end = Math.max(end, box.left + box.width);
    }
    const phrase = boxes.some((box) => box.name < 0) ? words.atLeast : words.matched;
    return phrase.replace("%1", `${((100 * sum) / page.span).toFixed(1)} %`);
  }

  function find() {
    let test = (name) => name.toLowerCase().includes(field.value.toLowerCase());
    try {
      const pattern = new RegExp(field.value, "i");
      test = (name) => pattern.test(name);
    } catch {
      // Half an expression is sought as plain text.
    }
    matching = field.value ? new Set(names.flatMap((forms, index) => (index && test(forms[0]) ? [index] : []))) : null;
    share.textContent = matching ? matchedShare() : "";
    draw();
  }

  byId("boxes").style.cursor = "pointer";
  byId("boxes").addEventListener("click", ({ target }) => target.box && zoomTo(target.box));
  byId("boxes").addEventListener("mouseover", ({ target: { box } }) => {
    status.textContent = box ? `${names[box.name][0]} · ${weights[box.weight]}` : "";
  });
  reset.addEventListener("click", () => zoomTo(boxes[0]));
  field.addEventListener("input", find);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") zoomTo(boxes[0]);
    if (event.key === "f" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      field.focus();
    }
  });
  addEventListener("resize", draw);
  svg.removeAttribute("viewBox");
  svg.setAttribute("width", "100%");
  draw();
  draw(); // The first may have brought a scroll bar.
})();
