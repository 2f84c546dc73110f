// Unpacks what model/export/pagedata.cpp wrote. Boxes are sorted by row, and then from left to right.
async function readData(text) {
  const packed = new Blob([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))]);
  const data = await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).json();
  const numbersIn = (list) => list.split(" ").slice(0, -1).map(Number);

  const boxes = [];
  let numbers = numbersIn(data.boxes);
  for (let at = 0, row = 0, left = 0, caller = 0; at < numbers.length; at += 6) {
    const [down, right, width, name, weight, color] = numbers.slice(at, at + 6);
    const box = { index: boxes.length, row: (row += down), left: (left += right), width, name, weight, color };
    // Its caller is the last box of the row before that starts no later than it does.
    const isBefore = (other) => other && (other.row < row - 1 || (other.row < row && other.left <= left));
    while (isBefore(boxes[caller + 1])) ++caller;
    boxes.push(Object.assign(box, { caller: boxes[caller], callees: [], isFiller: name < 0 }));
    box.caller?.callees.push(box);
  }

  const thinStacks = [];
  numbers = numbersIn(data.thinStacks);
  for (let at = 0, filler = 0, names = []; at < numbers.length; ) {
    const [further, width, shared, own] = numbers.slice(at, (at += 4));
    names = names.slice(0, shared).concat(numbers.slice(at, (at += own)));
    thinStacks.push({ filler: boxes[(filler += further)], width: data.thinStep || width, names });
  }
  const names = data.names.split("\n").slice(0, -1).map((forms) => forms.split("\t"));
  return { ...data, boxes, thinStacks, names };
}
