"use strict";
// Matches RE2's regular expressions, as the program does. The browser's own engine has another syntax, and can take
// years on an expression such as (\w+\.?)+Foo. This follows all ways through the expression at once, so its time is the
// length of the text times that of the expression.

const posixClasses = {
  alnum: "0-9A-Za-z", alpha: "A-Za-z", ascii: "\\0-\\x7f", blank: "\\t ", cntrl: "\\0-\\x1f\\x7f", digit: "0-9",
  graph: "!-~", lower: "a-z", print: " -~", punct: "!-/:-@\\[-`{-~", space: "\\t-\\r ", upper: "A-Z", word: "\\w",
  xdigit: "0-9A-Fa-f",
};
const isWord = (letter) => letter !== undefined && /\w/.test(letter);
const anchors = {
  "^": (before) => before === undefined,
  "$": (before, after) => after === undefined,
  "\\b": (before, after) => isWord(before) !== isWord(after),
  "\\B": (before, after) => isWord(before) === isWord(after),
};
Object.assign(anchors, { "\\A": anchors["^"], "\\z": anchors["$"] });

// Gives a function that builds the expression's states in front of a next one. Throws the part that is wrong.
function parseRegex(source) {
  let rest = source;
  let depth = 0;
  const take = (pattern) => {
    const found = pattern.exec(rest);
    rest = found ? rest.slice(found[0].length) : rest;
    return found;
  };
  const fail = () => {
    throw new SyntaxError(rest || source);
  };
  const exactly = (letter) => `\\u{${letter.codePointAt(0).toString(16)}}`;

  // One letter or a named set, as the browser spells it inside brackets.
  function member() {
    let found;
    if ((found = take(/^\\[dDsSwWtnrfv]/))) return found[0];
    if ((found = take(/^\\x(?:([\da-f]{2})|\{([\da-f]+)\})/i))) return `\\u{${found[1] ?? found[2]}}`;
    if ((found = take(/^\\([pP])(?:(\w)|\{(\w+)\})/))) {
      const name = found[2] ?? found[3];
      return `\\${found[1]}{${name.length > 2 && name !== "Any" ? "Script=" : ""}${name}}`;
    }
    return exactly((take(/^\\([ -/:-@[-`{-~])/) ?? take(/^([^\\])/u) ?? fail())[1]);
  }

  function brackets() {
    let set = take(/^\^/) ? "^" : "";
    do {
      const posix = take(/^\[:(\w+):\]/);
      set += posix ? (posixClasses[posix[1]] ?? fail()) : member();
      if (!/\\[dsw]$/i.test(set) && take(/^-(?!\])/)) set += "-" + member();
    } while (!take(/^\]/));
    return set;
  }

  function letterIn(set, flags) {
    const native = new RegExp(`[${set}]`, flags.anyCase ? "iu" : "u");
    const known = new Map();
    const accepts = (letter) => known.get(letter) ?? known.set(letter, native.test(letter)).get(letter);
    return (add, next) => add({ accepts, next });
  }
  const inOrder = (parts) => (add, next) => parts.reduceRight((later, part) => part(add, later), next);

  function atom(flags) {
    let found;
    if ((found = take(/^(?:[$^]|\\[bBAz])/))) return (add, next) => add({ holds: anchors[found[0]], next });
    if ((found = take(/^\\Q(.*?)(?:\\E|$)/))) return inOrder([...found[1]].map((each) => letterIn(exactly(each), flags)));
    if ((found = take(/^\((?:\?P<\w+>|\?([imsU]*)(?:-([imsU]+))?([:)])|(?!\?))/))) {
      const inner = found[3] === ")" ? flags : { ...flags };
      inner.anyCase = !found[2]?.includes("i") && (inner.anyCase || !!found[1]?.includes("i"));
      if (found[3] === ")") return inOrder([]);
      if (++depth > 100) fail();
      const group = alternatives(inner);
      --depth;
      return take(/^\)/) ? group : fail();
    }
    if (take(/^\[/)) return letterIn(brackets(), flags);
    if (take(/^\./)) return letterIn("^\\n", flags);
    return /^[*+?(]/.test(rest) ? fail() : letterIn(member(), flags);
  }

  function repeated(flags) {
    const part = atom(flags);
    const found = take(/^(?:([*+?])|\{(\d+)(,?)(\d*)\})\??/);
    if (!found) return part;
    const [, sign, least = +(sign === "+"), comma, stated] = found;
    const most = sign ? (sign === "?" ? 1 : Infinity) : !comma ? +least : stated ? +stated : Infinity;
    if (least > Math.min(most, 1000) || (most > 1000 && most < Infinity)) fail();
    return (add, next) => {
      let first = most === Infinity ? add({ ways: [next] }) : next;
      if (most === Infinity) first.ways.push(part(add, first));
      for (let count = +least; count < most && most < Infinity; ++count) first = add({ ways: [part(add, first), next] });
      for (let count = 0; count < least; ++count) first = add({ ways: [part(add, first)] });
      return first;
    };
  }

  function alternatives(flags) {
    const ways = [];
    do {
      const parts = [];
      while (!/^(?:$|[|)])/.test(rest)) parts.push(repeated(flags));
      ways.push(inOrder(parts));
    } while (take(/^\|/));
    return (add, next) => add({ ways: ways.map((way) => way(add, next)) });
  }

  const whole = alternatives({ anyCase: true });
  return rest ? fail() : whole;
}

// Gives a test of whether a text holds a match, in any case unless the expression says (?-i). Throws a SyntaxError.
function compileRegex(source) {
  let count = 0;
  const add = (state) => {
    if (++count > 10000) throw new SyntaxError(source);
    return { seen: 0, ...state };
  };
  const end = add({});
  const start = parseRegex(source)(add, end);
  let turn = 0;
  return (text) => {
    const letters = [...text];
    let open = [];
    for (let at = 0; at <= letters.length; ++at) {
      const moved = [];
      ++turn;
      for (open.push(start); open.length; ) {
        const state = open.pop();
        if (state === end) return true;
        if (state.seen === turn) continue;
        state.seen = turn;
        if (state.ways) open.push(...state.ways);
        else if (state.holds?.(letters[at - 1], letters[at])) open.push(state.next);
        else if (at < letters.length && state.accepts?.(letters[at])) moved.push(state.next);
      }
      open = moved;
    }
    return false;
  };
}
