// The same digits as the program gives a share.
function percent(share) {
  if (share > 0 && share < 0.00005) return "< 0.01 %";
  return `${(100 * share).toFixed(share > 0 && share < 0.00995 ? 2 : 1)} %`;
}

// Gives the positions of the names that match, or nothing once `isWanted` says no. It lets the page run meanwhile.
async function matchingNames(names, { text, isRegex }, isWanted) {
  const lower = text.toLowerCase();
  const matches = isRegex ? compileRegex(text) : (name) => name.toLowerCase().includes(lower);
  const found = new Set();
  let pause = performance.now() + 30;
  for (let index = 1; index < names.length; ++index) {
    if (matches(names[index][0])) found.add(index);
    if (performance.now() < pause) continue;
    await new Promise((resume) => setTimeout(resume));
    if (!isWanted()) return null;
    pause = performance.now() + 30;
  }
  return found;
}

// The outermost boxes that match, the widest first, and then the fillers that hold a match. No stack counts twice.
function hitsOf({ boxes, thinStacks, thinStep }, names) {
  const covered = new Set();
  const outermost = [];
  for (const box of boxes) {
    if (!covered.has(box.caller) && names.has(box.name)) outermost.push(box);
    if (covered.has(box.caller) || names.has(box.name)) covered.add(box);
  }
  const fillers = new Set();
  let [thin, thinCount] = [0, 0];
  for (const stack of thinStacks.filter((each) => each.names.some((name) => names.has(name)))) {
    fillers.add(stack.filler);
    if (covered.has(stack.filler)) continue;
    thin += stack.width;
    ++thinCount;
  }
  const widestFirst = (list) => list.sort((first, second) => second.width - first.width);
  const whole = boxes[0].width;
  return {
    names,
    fillers,
    stops: [...widestFirst(outermost), ...widestFirst([...fillers].filter((filler) => !covered.has(filler)))],
    share: outermost.reduce((sum, box) => sum + box.width, thin) / whole,
    // Where the thin stacks are a sample: three standard deviations of their count, and what none could have met.
    margin: (thinStep * (3 * Math.sqrt(thinCount * (1 - thinCount / (thinStacks.length || 1))) + 5)) / whole,
  };
}

function describeHits(hits, search, { words, search: exported }) {
  const isExported = search.text === exported.text && search.isRegex === exported.isRegex;
  const [share, margin] = isExported ? [exported.share, 0] : [hits.share, hits.margin];
  if (share > 0) return words.matched.replace("%1", percent(share) + (margin ? ` ± ${percent(margin)}` : ""));
  if (!search.isRegex && /[|^*\\]|\$$/.test(search.text)) return words.tryRegex;
  return margin ? words.lessThan.replace("%1", percent(margin)) : words.noMatch;
}
