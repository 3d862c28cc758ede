// The landscape behind every screen. The theme turns it from day to night.
import { h, svg } from "./dom.js";

const HILLS = [
  "M0 130Q170 30 380 110T800 100T1220 90T1600 70V400H0Z",
  "M0 180Q220 260 480 200T980 215T1600 170V400H0Z",
  "M0 290Q260 230 560 300T1100 300T1600 270V400H0Z",
];

// For each hill, the x, y and scale of its trees.
const TREES = [
  [
    [250, 86, 0.45],
    [310, 98, 0.35],
    [1330, 112, 0.4],
  ],
  [
    [130, 222, 0.9],
    [700, 186, 0.55],
    [900, 200, 0.45],
    [1400, 245, 0.85],
  ],
  [
    [300, 290, 1.15],
    [1270, 290, 1.05],
    [1520, 275, 1.35],
  ],
];

/** @param {number[]} place */
function tree([x, y, scale]) {
  const fruit = [
    [-26, -66],
    [4, -98],
    [28, -62],
    [-2, -72],
  ];
  return svg(
    "g",
    { transform: `translate(${x} ${y}) scale(${scale})` },
    svg("path", { class: "trunk", d: "M-8 6l3-56h10l3 56z" }),
    svg("path", {
      class: "crown",
      d: "M-30 -40a26 26 0 0 1-6-50 37 37 0 0 1 72 0 26 26 0 0 1-6 50z",
    }),
    ...fruit.map(([cx, cy]) => svg("circle", { class: "fruit", cx, cy, r: 5.5 })),
  );
}

/**
 * Spreads things evenly but without a visible pattern.
 *
 *
 * @param {string} look
 *
 * @param {number} count
 */
function scatter(look, count) {
  return Array.from({ length: count }, (_, index) =>
    h("i", {
      class: look,
      "--x": (0.07 + index * 0.618) % 1,
      "--y": (0.15 + index * index * 0.377) % 1,
      "--size": 0.6 + ((index * 0.43) % 0.7),
    }),
  );
}

export function scenery() {
  const hills = HILLS.map((d, index) =>
    svg("g", { class: `hill hill-${index}` }, ...TREES[index].map(tree), svg("path", { d })),
  );
  return h(
    "div",
    { class: "scenery", "aria-hidden": "true" },
    ...scatter("twinkle", 48),
    h("i", { class: "sun" }),
    ...scatter("cloud", 5),
    svg("svg", { viewBox: "0 0 1600 400", preserveAspectRatio: "xMidYMax slice" }, ...hills),
    ...scatter("lantern", 9),
  );
}
