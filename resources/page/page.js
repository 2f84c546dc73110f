// Replaces the still picture with a page: the title and controls, the graph, and a status line.
function buildPage({ page, words }) {
  const root = document.documentElement;
  document.getElementById("still").remove();
  root.removeAttribute("viewBox");
  root.style.cssText = "position:fixed;inset:0;width:100%;height:100%";
  const frame = make(root, svg, "foreignObject", { width: "100%", height: "100%" });
  const add = (parent, tag, attributes, text) => make(parent, html, tag, attributes, text);
  // Without this a phone lays the page out 980 pixels wide, and then shrinks it.
  add(frame, "meta", { name: "viewport", content: "width=device-width,initial-scale=1" });
  add(frame, "style", {}, `
    #page { display: flex; flex-direction: column; height: 100%; font: 13px sans-serif; color: ${page.ink} }
    header, footer { flex: none; padding: 6px ${page.margin}px; overflow-wrap: anywhere }
    header { max-height: 45%; overflow: auto }
    .row { display: flex; flex-wrap: wrap; gap: 4px 8px; align-items: center }
    h1 { flex: 1 1 auto; margin: 0; font-size: 16px }
    p, details { margin: 3px 0 }
    details, #status.hint { opacity: .75 }
    summary { cursor: pointer }
    input, button { font: inherit; min-height: 24px }
    #search { flex: 1 1 120px; min-width: 0; max-width: 240px }
    #search[aria-invalid=true] { outline: 2px solid #d33 }
    #regex[aria-pressed=true] { background: ${page.ink}; color: ${page.background} }
    #graph { flex: 0 1 auto; overflow: hidden scroll; outline: none; font-size: ${page.font}px }
    #graph:focus-visible #selected { stroke-width: 3 }
    #status { flex: 1 1 320px; height: 2.5em; overflow: auto }
    .key { padding: 2px 6px; white-space: nowrap }
    @media (max-width: 600px) { #status { height: 3.75em } }`);
  const body = add(frame, "div", { id: "page" });
  const header = add(body, "header");
  const bar = add(header, "div", { class: "row" });
  add(bar, "h1", {}, page.title);
  const share = add(bar, "span", { id: "share", role: "status" });
  const controls = add(bar, "div", { class: "row", style: "flex-wrap:nowrap" });
  const field = add(controls, "input", { id: "search", placeholder: words.search, "aria-label": words.search });
  const regex = add(controls, "button", { id: "regex", title: words.regex, "aria-label": words.regex }, ".*");
  const reset = add(controls, "button", { id: "reset" }, words.reset);
  add(header, "p", {}, page.caption[0]);
  if (page.caption.length > 1) {
    const about = add(header, "details", root.clientWidth > 600 ? { open: "" } : {});
    add(about, "summary", {}, words.about);
    for (const paragraph of page.caption.slice(1)) add(about, "p", {}, paragraph);
  }
  const scroller = add(body, "div", { id: "graph", tabindex: 0, role: "application", "aria-label": words.graph });
  const footer = add(body, "footer", { class: "row" });
  const status = add(footer, "div", { id: "status", role: "status" });
  const legend = add(footer, "div", { class: "row", style: "gap:0" });
  for (const [name, color] of page.legend) add(legend, "span", { class: "key", style: `background:${color}` }, name);
  return { share, field, regex, reset, scroller, status };
}

(async () => {
  const data = await readData(document.getElementById("data").textContent);
  const { boxes, page, words } = data;
  if (!boxes.length) return;
  const { share, field, regex, reset, scroller, status } = buildPage(data);
  const graph = new Graph(data, scroller);
  const first = page.to > page.from ? { row: boxes[page.zoomed].row, left: page.from, width: page.to - page.from } : boxes[0];
  const search = { ...data.search };
  let searching = Promise.resolve();
  let searchCount = 0;
  let stop = null;

  const linesOf = (box) =>
    box.isFiller
      ? [words.filler.replace("%1", percent(box.width / boxes[0].width))]
      : [data.names[box.name][0], data.weights[box.weight]];

  function tell(box) {
    status.textContent = box ? linesOf(box).join(" · ") : words.hint;
    status.className = box ? "" : "hint";
  }

  function select(box) {
    graph.select(box);
    tell(box);
  }

  function show(zoom) {
    graph.show(zoom);
    reset.disabled = zoom.width === boxes[0].width && zoom.row === 0;
  }

  // Each zoom is a step of the browser's history, so that Back undoes it.
  function zoomTo(box) {
    if (box.row === graph.zoom.row && box.left === graph.zoom.left && box.width === graph.zoom.width) return;
    show(box);
    history.pushState(box.index, "");
  }

  async function find() {
    const count = ++searchCount;
    const wanted = { ...Object.assign(search, { text: field.value }) };
    let message = "";
    let names = null;
    try {
      names = wanted.text ? await matchingNames(data.names, wanted, () => count === searchCount) : null;
    } catch (failure) {
      message = words.invalid.replace("%1", () => failure.message);
    }
    if (count !== searchCount) return;
    stop = null;
    graph.hits = names && hitsOf(data, names);
    field.setAttribute("aria-invalid", message !== "");
    regex.setAttribute("aria-pressed", wanted.isRegex);
    share.textContent = names ? describeHits(graph.hits, wanted, data) : message;
    graph.draw();
  }

  async function stepThroughMatches(direction) {
    await searching;
    const stops = graph.hits?.stops ?? [];
    if (!stops.length) return;
    stop = ((stop ?? (direction > 0 ? -1 : 0)) + direction + stops.length) % stops.length;
    const box = stops[stop];
    if (box.size < 4) {
      let around = box; // The outermost caller under which it can be seen.
      while (around.caller && around.caller.width < 20 * box.width) around = around.caller;
      zoomTo(around.width > 0 ? around : around.caller);
    }
    graph.scrollIntoView(box);
    select(box);
    share.textContent = `${describeHits(graph.hits, search, data)} · ${stop + 1}/${stops.length}`;
  }

  graph.group.addEventListener("click", ({ target: { box } }) => {
    if (!box) return;
    select(box);
    if (!box.isFiller) zoomTo(box);
  });
  graph.group.addEventListener("mousemove", ({ target }) => {
    if (!target.box) return;
    if (!target.firstChild) make(target, svg, "title", {}, linesOf(target.box).join("\n"));
    tell(target.box);
  });
  graph.group.addEventListener("mouseleave", () => tell(graph.selected));
  reset.addEventListener("click", () => zoomTo(boxes[0]));
  regex.addEventListener("click", () => {
    search.isRegex = !search.isRegex;
    searching = find();
  });
  field.addEventListener("input", () => (searching = find()));
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") stepThroughMatches(event.shiftKey ? -1 : 1);
    if (event.key !== "Escape") return;
    event.stopPropagation();
    field.value = "";
    searching = find();
    scroller.focus();
  });
  scroller.addEventListener("keydown", (event) => {
    const current = graph.selected?.size >= 0.5 ? graph.selected : null;
    if (event.key === "Enter" && current && !current.isFiller) zoomTo(current);
    if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    const box = current ? (graph.neighbour(current, event.key) ?? current) : graph.shown.find((each) => each.row === graph.zoom.row);
    graph.scrollIntoView(box);
    select(box);
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") zoomTo(boxes[0]);
    if (event.key === "f" ? event.ctrlKey || event.metaKey : event.key === "/" && event.target !== field) {
      event.preventDefault();
      field.focus();
      field.select();
    }
  });
  addEventListener("popstate", ({ state }) => show(boxes[state] ?? first));

  show(boxes[history.state] ?? first);
  const measure = () => `${scroller.clientWidth} ${scroller.clientHeight}`;
  let size = measure();
  new ResizeObserver(() => {
    if (size !== (size = measure())) requestAnimationFrame(() => graph.draw());
  }).observe(scroller);
  tell(null);
  field.value = search.text;
  await (searching = find());
  if (self === parent) scroller.focus({ focusVisible: false });
  scroller.dataset.isReady = "";
})();
