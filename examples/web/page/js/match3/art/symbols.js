// What a match-3 board holds besides its pieces, as SVG symbols on a 100 by 100 square.
import { circle, path, symbol } from "../../shell/art.js";
import { svg } from "../../shell/dom.js";

/** The most layers that ice, a shell or a crate can have. */
const MOST_LAYERS = 5;

/** An outlined shape. @param {string} d @param {string} paint A colour of the theme. */
function solid(d, paint) {
  return svg("path", { d, class: "art-solid", "--tint": `var(--${paint})` });
}

/** @param {string} d @param {string} paint */
function flat(d, paint) {
  return svg("path", { d, class: "art-body", "--tint": `var(--${paint})` });
}

/** @param {string} d @param {string} paint @param {number} width */
function stroke(d, paint, width, dashes = "none") {
  return svg("path", {
    d,
    class: "art-stroke",
    "stroke-width": width,
    "stroke-dasharray": dashes,
    "--tint": `var(--${paint})`,
  });
}

/** The outline of a rounded square in the middle of the cell. @param {number} inset @param {number} r */
function box(inset, r) {
  const side = 100 - 2 * (inset + r);
  return `M${inset + r} ${inset}h${side}q${r} 0 ${r} ${r}v${side}q0 ${r} -${r} ${r}h-${side}q-${r} 0 -${r} -${r}v-${side}q0 -${r} ${r} -${r}z`;
}

/** @param {number} x @param {number} y @param {number} r */
function disc(x, y, r) {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/** @param {string} name @param {number} most @param {(layers: number) => Element[]} draw */
function layered(name, most, draw) {
  return Array.from({ length: most }, (_, index) =>
    symbol(`${name}-${index + 1}`, ...draw(index + 1)),
  );
}

/** @param {number} layers */
function jelly(layers) {
  return [
    path(box(5, 23), `art-jelly art-jelly-${layers}`),
    layers === 1
      ? circle(21, 19, 5, "art-shine")
      : path("M9 36L36 9M9 66L66 9M14 86L86 14M34 91L91 34M64 91L91 64", "art-ripple"),
  ];
}

function carpet() {
  return [
    stroke("M6 6H95M6 94H95", "carpet-trim", 9, "3.5 6"),
    flat("M1 7H99V93H1z", "carpet"),
    stroke("M8 14H92V86H8z", "carpet-trim", 3),
    stroke("M50 26L76 50 50 74 24 50zM50 43l8 7-8 7-8-7z", "carpet-trim", 3),
    flat("M8 14h14L8 28zM92 14H78l14 14zM8 86h14L8 72zM92 86H78l14-14z", "carpet-trim"),
  ];
}

/** @param {number} layers */
function ice(layers) {
  return [
    path(box(1, 15), layers > 1 ? "art-ice art-thick" : "art-ice"),
    path("M3 82H97Q97 97 84 97H16Q3 97 3 82z", "art-frost"),
    path("M4 32L32 4H54L4 54zM4 64L64 4h8L4 72z", "art-shine"),
  ];
}

/** One chain for each layer, and the padlock. @param {number} layers */
function lock(layers) {
  const chains = ["M3 36Q50 108 97 36", "M3 70Q50 104 97 70", "M3 6Q50 34 97 6"].slice(0, layers);
  return [
    ...chains.flatMap((d) => [
      stroke(d, "iron", 5),
      stroke(d, "iron", 13, "7 14"),
      stroke(d, "steel", 7, "7 14"),
    ]),
    ...padlock(),
  ];
}

function padlock() {
  return [
    stroke("M40 72V63a10 10 0 0 1 20 0v9", "iron", 10),
    stroke("M40 72V63a10 10 0 0 1 20 0v9", "steel", 4.5),
    solid("M35 68H65q5 0 5 5V94q0 5-5 5H35q-5 0-5-5V73q0-5 5-5z", "gold"),
    flat(`${disc(50, 80, 5)}M48 82h4l2 11h-8z`, "face"),
  ];
}

/** An eggshell, which closes over its piece as it thickens. @param {number} layers */
function shell(layers) {
  const rim = 66 - 3 * layers;
  const lid = 14 + 3 * layers;
  return [
    solid(`M9 ${rim}l14-9 13 11 14-11 14 11 13-11 14 9C92 86 73 99 50 99S8 86 9 ${rim}z`, "shell"),
    ...(layers > 1
      ? [
          solid(
            `M${29 - 2 * layers} ${lid}Q34 0 50 0T${71 + 2 * layers} ${lid}L64 ${lid + 6}l-14-8-14 8z`,
            "shell",
          ),
        ]
      : []),
    flat(disc(27, 76, 4) + disc(46, 86, 3) + disc(58, 75, 4.5) + disc(74, 80, 3), "speckle"),
  ];
}

/** Each layer adds a brace or some iron. @param {number} layers */
function crate(layers) {
  /** @param {string} d */
  const brace = (d) => [stroke(d, "bark", 17), stroke(d, "crate", 11)];
  return [
    solid(box(4, 7), "crate"),
    path("M17 17H83V83H17z", "art-recess"),
    stroke("M17 17H83V83H17zM39 17V83M61 17V83", "bark", 2.5),
    ...brace("M21 79L79 21"),
    ...(layers > 1 ? brace("M21 21L79 79") : []),
    ...(layers > 2
      ? [solid("M3 3h27L3 30zM97 3H70l27 27zM3 97h27L3 70zM97 97H70l27-27z", "steel")]
      : []),
    ...(layers > 3 ? [solid("M3 43H97V57H3z", "steel")] : []),
    ...(layers > 4 ? [solid("M43 3H57V97H43z", "steel")] : []),
    flat(disc(11, 11, 2.5) + disc(89, 11, 2.5) + disc(11, 89, 2.5) + disc(89, 89, 2.5), "iron"),
  ];
}

function nut() {
  return [
    stroke("M50 22Q49 10 58 5", "bark", 8),
    solid("M21 44H79C81 72 66 86 55 91L50 97 45 91C34 86 19 72 21 44z", "nut"),
    path("M30 56q1 16 11 24-16-6-16-24z", "art-shine"),
    solid("M13 44C13 24 32 17 50 17S87 24 87 44Q87 52 78 51 50 46 22 51 13 52 13 44z", "bark"),
    stroke(
      "M25 39q6 6 12 0 6 6 13 0 6 6 13 0 6 6 12 0M32 28q6 6 12 0 6 6 12 0 6 6 12 0",
      "nut",
      2.5,
    ),
  ];
}

function moss() {
  const bumps = "a13 13 0 0 1 20 0".repeat(4);
  const edge = `M10 10${bumps}${"a13 13 0 0 1 0 20".repeat(4)}${"a13 13 0 0 1 -20 0".repeat(4)}${"a13 13 0 0 1 0 -20".repeat(4)}z`;
  const tufts = [
    [28, 32],
    [66, 28],
    [48, 56],
    [24, 74],
    [73, 72],
  ];
  return [
    solid(edge, "moss"),
    stroke(tufts.map(([x, y]) => `M${x - 13} ${y + 5}q13 9 26 0`).join(""), "moss-deep", 4),
    stroke(tufts.map(([x, y]) => `M${x} ${y}v-13m-3 13l-7-10m13 10l7-10`).join(""), "moss-tip", 4),
    flat(disc(47, 20, 3) + disc(80, 48, 3) + disc(17, 50, 3) + disc(49, 82, 3), "moss-tip"),
  ];
}

function tree() {
  return [
    solid("M41 55H59Q58 86 70 97H30Q42 86 41 55z", "bark"),
    solid(
      "M22 26C24 0 76-4 79 25 103 31 100 68 74 66 64 76 36 76 27 66-1 69-2 31 22 26z",
      "foliage",
    ),
    ...[
      [27, 47],
      [50, 23],
      [72, 46],
      [49, 55],
    ].map(([x, y]) => solid(disc(x, y, 8), "gem-1")),
  ];
}

function fruit() {
  return [
    stroke("M50 32Q49 16 43 9", "bark", 6),
    solid(
      "M50 30C22 14 4 46 20 76 30 95 42 93 50 89 58 93 70 95 80 76 96 46 78 14 50 30z",
      "gem-1",
    ),
    solid("M53 22Q57 4 79 7 75 26 53 22z", "foliage"),
    path("M24 52q1-14 14-15-9 7-9 19z", "art-shine"),
  ];
}

/** A ball with a burning cord, on which the number goes. */
function fuse() {
  return [
    stroke("M78 52Q94 42 84 22", "face", 9),
    stroke("M78 52Q94 42 84 22", "shell", 4),
    solid("M83 0l5 10 11-3-5 10 8 7-11 2v11l-9-7-9 6 1-11-10-4 10-5-3-11 9 4z", "gem-2"),
    flat(disc(83, 19, 6), "gem-3"),
    path(disc(72, 73, 27), "art-powder"),
  ];
}

// The marks of the terrain lie on the bottom edge of the square, for things that are going down.
function terrainMarks() {
  const chevron = "M39 94l11 10 11-10";
  return [
    symbol(
      "wall",
      solid("M-4 92H104V108H-4z", "wall"),
      stroke("M-3 100H103M14 93v7M50 93v7M86 93v7M32 100v7M68 100v7", "mortar", 2),
    ),
    symbol("flow", stroke(chevron, "tile", 10), stroke(chevron, "flow", 5)),
    symbol("belt-arrow", solid("M35 90H65L50 110z", "gold")),
    symbol(
      "belt",
      flat("M0-1H100V101H0z", "belt"),
      stroke("M10 10H90M10 30H90M10 50H90M10 70H90M10 90H90", "belt-slat", 5),
      flat("M0-1H7V101H0zM93-1h7V101H93z", "steel"),
    ),
    symbol(
      "belt-bend",
      flat("M0 0H100V100H0z", "belt"),
      stroke("M85 95L10 85M86 90L15 50M90 86L50 15M95 85L85 10", "belt-slat", 5),
      flat("M0 0H100V7Q7 7 7 100H0zM93 93h7v7H93z", "steel"),
    ),
    symbol("roller", solid("M6 91H94q5 0 5 8t-5 8H6q-5 0-5-8t5-8z", "steel")),
    symbol(
      "portal-in",
      path("M5 97a45 11 0 1 0 90 0a45 11 0 1 0-90 0z", "art-portal art-portal-in"),
    ),
    symbol(
      "portal-out",
      path("M5 103a45 11 0 1 0 90 0a45 11 0 1 0-90 0z", "art-portal art-portal-out"),
    ),
    symbol(
      "source",
      solid("M12 91H88L72 111H28z", "spout"),
      stroke("M50 95v12M44 101H56", "white", 4),
    ),
    symbol(
      "exit",
      solid("M10 89H90L82 110H18z", "exit"),
      flat("M44 88H56v9h9L50 110 35 97h9z", "white"),
    ),
  ];
}

export function match3Symbols() {
  return [
    ...layered("jelly", 2, jelly),
    symbol("carpet", ...carpet()),
    ...layered("ice", MOST_LAYERS, ice),
    ...layered("lock", 3, lock),
    symbol("padlock", svg("g", { transform: "translate(-40 -83) scale(1.8)" }, ...padlock())),
    ...layered("shell", MOST_LAYERS, shell),
    ...layered("crate", MOST_LAYERS, crate),
    symbol("nut", ...nut()),
    symbol("moss", ...moss()),
    symbol("tree", ...tree()),
    symbol("fruit", ...fruit()),
    symbol("fuse", ...fuse()),
    symbol(
      "finger",
      solid("M53 42a7 7 0 0 1 14 0V62l22 5q8 2 7 11L92 98H58L40 76q-3-9 6-8l7 6z", "white"),
    ),
    ...terrainMarks(),
  ];
}
