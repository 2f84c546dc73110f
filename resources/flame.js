// Draws the flame graph again from the data in the file, so that it fits the window, zooms and searches.
"use strict";
(async () => {
  const svg = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const packed = new Blob([Uint8Array.from(atob(byId("data").textContent), (byte) => byte.charCodeAt(0))]);
  const data = await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).json();
  const { page, words, search, names, weights, colors, boxes: encoded } = data;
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
  const footerHeight = page.row + page.margin;
  const ink = svg.getAttribute("fill");
  const overlay = make(svg, "foreignObject", { width: "100%", height: "100%" });
  const block = (style, attributes) => make(overlay, "div", { style, ...attributes }, "", html);
  const header = block(`height:${page.top}px;display:flex;justify-content:end;align-items:start`);
  const spacing = `display:flex;gap:8px;align-items:center;padding:6px ${page.margin}px 2px`;
  const bar = make(header, "div", { style: `${spacing};background:${page.background};color:${ink}` }, "", html);
  const share = make(bar, "span", { id: "share" }, "", html);
  const field = make(bar, "input", { id: "search", type: "search", size: 26, placeholder: words.search }, "", html);
  const reset = make(bar, "button", { id: "reset" }, words.reset, html);
  // Only the graph scrolls, so the controls and the status line stay in sight.
  const tallest = `calc(100vh - ${page.top + footerHeight}px)`;
  const scroller = block(`max-height:${tallest};overflow:hidden auto;outline:none`, { tabindex: 0 });
  const graph = make(scroller, "svg", { style: `display:block;margin-left:${page.margin}px` });
  const group = graph.appendChild(byId("boxes"));
  const legend = byId("legend");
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
    const width = Math.max(300, scroller.clientWidth - 2 * page.margin);
    const scale = width / zoomed.width;
    const shown = [];
    for (const box of boxes) {
      const x = Math.max(0, (box.left - zoomed.left) * scale);
      const size = Math.min(width, (box.left + box.width - zoomed.left) * scale) - x;
      if (size >= 0.5) shown.push([box, x, size > 3 ? size - 1 : size]);
    }
    const rows = shown[shown.length - 1][0].row + 1;
    group.replaceChildren();
    for (const [box, x, size] of shown) {
      const y = page.row * (page.icicle ? box.row : rows - 1 - box.row);
      const isFaded = matching || box.row < Math.max(zoomed.row, page.zoomDepth);
      const fill = matching?.has(box.name) ? page.match : colors[box.color][isFaded ? 1 : 0];
      const rect = make(group, "rect", { x, y, width: size, height: page.row - 1, fill });
      box.y = y;
      if (box.name < 0) continue;
      rect.box = box;
      if (size >= 21) make(group, "text", { x: x + 3, y: y + page.font }, label(names[box.name], size - 6));
    }
    graph.setAttribute("width", width);
    graph.setAttribute("height", rows * page.row);
    const footer = page.top + scroller.clientHeight + 4;
    const legendTop = legend.firstChild?.getAttribute("y") ?? 0;
    legend.setAttribute("transform", `translate(${width - page.width} ${footer - legendTop})`);
    status.setAttribute("y", footer + page.font);
    reset.disabled = zoomed === boxes[0];
  }

  // Scrolls so that the box's callees are in sight, and a few of its callers.
  function zoomTo(box) {
    zoomed = box;
    draw();
    draw(); // The first may have brought a scroll bar, or taken it away.
    const callers = 3 * page.row;
    scroller.scrollTop = page.icicle ? box.y - callers : box.y + page.row + callers - scroller.clientHeight;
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

  group.style.cursor = "pointer";
  group.addEventListener("click", ({ target }) => target.box && zoomTo(target.box));
  group.addEventListener("mouseover", ({ target }) => {
    if (!target.box) return;
    const [forms, weight] = [names[target.box.name], weights[target.box.weight]];
    if (!target.firstChild) make(target, "title", {}, `${forms[0]}\n${weight}`);
    const room = svg.clientWidth - 4 * page.margin - legend.getBBox().width - ruler.measureText(weight).width;
    status.textContent = `${label(forms, room)} · ${weight}`;
  });
  group.addEventListener("mouseout", () => (status.textContent = ""));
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
  svg.style.cssText = "width:100%;height:100vh";
  if (self === parent) scroller.focus();
  zoomTo(zoomed);
})();
