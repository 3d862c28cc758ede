// The table's style sheet. It is built by script, which a strict security policy allows.

const LIGHT = `
  color-scheme: light;
  --paper: var(--boardkit-background, #fbf8f1);
  --text: var(--boardkit-text, #2a2620);
  --accent: var(--boardkit-accent, #1d5fc2);
  --on-accent: var(--boardkit-on-accent, #fff);
  --wood: var(--boardkit-board, #ecd5a6);
  --cloth: var(--boardkit-felt, #dcebdc);
  --shade: #5a3a12;
  --bad: #b3261e;`;

const DARK = `
  color-scheme: dark;
  --paper: var(--boardkit-background, #1e2128);
  --text: var(--boardkit-text, #f0eee9);
  --accent: var(--boardkit-accent, #8fc1ff);
  --on-accent: var(--boardkit-on-accent, #10213a);
  --wood: var(--boardkit-board, #66728a);
  --cloth: var(--boardkit-felt, #21382f);
  --shade: #0c1020;
  --bad: #ffb0a8;`;

const FRAME = `
:host { ${LIGHT} }
@media (prefers-color-scheme: dark) { :host(:not([theme="light"])) { ${DARK} } }
:host([theme="dark"]) { ${DARK} }
:host {
  --line: color-mix(in srgb, var(--text) 22%, var(--paper));
  --well: color-mix(in srgb, var(--text) 6%, var(--paper));
  --soft: color-mix(in srgb, var(--text) 78%, var(--paper));
  --hint: #f08c00;
  display: block;
  width: 100%;
  container-type: inline-size;
  color: var(--text);
  font-family: var(--boardkit-font, system-ui, sans-serif);
  line-height: 1.3;
}
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; margin: 0; -webkit-tap-highlight-color: transparent; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }

.table {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: clamp(6px, 2cqw, 18px);
  border-radius: 14px;
  outline: none;
  background: var(--paper);
  overflow-wrap: anywhere;
}
h2 { font-size: 1.3em; }
.about:empty, .log:empty { display: none; }
.about { color: var(--soft); font-size: 0.875em; }
.middle, footer { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; align-content: start; }
.status { min-height: 2.6em; text-align: center; }
.state { font-size: 1.1em; font-weight: 700; }
.state[data-phase="waiting"] { color: var(--soft); font-weight: 400; }
.state[data-phase="over"] { padding: 6px; border-radius: 10px; background: var(--accent); color: var(--on-accent); }
.notice { font-size: 0.875em; }
.log { max-height: 10.5em; padding: 0; overflow-y: auto; color: var(--soft); font-size: 0.8em; list-style: none; }
.log li { padding: 3px 2px; border-top: 1px solid var(--well); }
.log li:first-child { color: var(--text); }
.fault:not(:empty) { margin-bottom: 8px; padding: 12px; border: 2px solid var(--bad); border-radius: 12px; background: var(--paper); }
.fault strong { color: var(--bad); }
.fault pre { margin-block: 6px; white-space: pre-wrap; overflow-wrap: anywhere; }

button, select, input { color: inherit; font: inherit; touch-action: manipulation; }
button:not(.item), select, input[type="search"] {
  min-width: 44px;
  min-height: 44px;
  padding: 4px 10px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--well);
}
button { cursor: pointer; }
button.main { border-color: transparent; background: var(--accent); color: var(--on-accent); font-weight: 700; }
button[aria-disabled="true"] { cursor: default; }
button[aria-disabled="true"]:not(.item) { opacity: 0.45; }
button.hinted { box-shadow: 0 0 0 2px var(--paper), 0 0 0 6px var(--hint); }
.row { display: flex; flex-wrap: wrap; gap: 6px; }
.row > button { flex: 1 1 auto; font-size: 0.9em; }
.row > input { flex: 1 0 100%; min-height: 32px; accent-color: var(--accent); }
.moves { display: grid; gap: 6px; }
.move-list { position: relative; display: flex; flex-wrap: wrap; gap: 8px; justify-content: center; }
.move-list:not(.many) button { flex: 0 1 auto; min-width: min(21%, 7em); min-height: 48px; font-size: 1.1em; }
.move-list.many { max-height: 13.5em; padding: 6px; overflow-y: auto; }
dialog { width: min(92vw, 340px); margin: auto; border: 1px solid var(--line); border-radius: 14px; background: var(--paper); color: inherit; }
dialog::backdrop { background: #0008; }
dialog label { display: flex; gap: 12px; align-items: center; justify-content: space-between; margin-block: 8px; }
dialog .row { margin-top: 14px; }
.curtain {
  display: grid;
  gap: 12px;
  place-content: center;
  min-height: 240px;
  padding: 16px;
  border-radius: 12px;
  background: repeating-linear-gradient(90deg, var(--cloth) 0 22px, color-mix(in srgb, var(--cloth) 92%, var(--text)) 22px 30px);
  text-align: center;
}

@container (min-width: 720px) {
  .table { grid-template: min-content min-content 1fr / minmax(0, 1fr) 280px; gap: 10px 22px; }
  .table > * { grid-column: 2; }
  .status { grid-area: 1 / 1; }
  h2 { grid-row: 1; }
  footer { grid-row: 3; }
  .table > .seats { grid-row: 2; grid-template-columns: minmax(0, 1fr); }
  .middle { grid-area: 2 / 1 / 4; }
}`;

const BOARD = `
.felt { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; justify-items: center; user-select: none; -webkit-user-select: none; }
.board {
  --across: calc(var(--width) + var(--margin) + var(--rim));
  --down: calc(var(--height) + var(--margin) + var(--rim));
  --rim: 0.1;
  width: min(100%, var(--across) * 110px, max(var(--boardkit-board-height, 72vh), 260px) * var(--across) / var(--down));
  container-type: inline-size;
}
.board[data-grid="hexagons"] { --rim: 0.25; }
.layers {
  --cell: calc(100cqw / var(--across));
  --near: calc(var(--cell) * var(--margin));
  --far: calc(var(--cell) * var(--rim));
  position: relative;
  width: calc(var(--cell) * var(--width));
  height: calc(var(--cell) * var(--height));
  margin: var(--near) var(--far) var(--far) var(--near);
}
.turned .layers { margin: var(--far) var(--near) var(--near) var(--far); }
.layers > * { position: absolute; inset: 0; width: 100%; height: 100%; }
.ground { overflow: visible; stroke-linecap: round; stroke-linejoin: round; }
[data-grid="points"] .ground { border-radius: 10px; background: var(--wood); }
.ground .tile { fill: var(--wood); stroke: color-mix(in srgb, var(--wood) 62%, var(--shade)); stroke-width: 0.035; }
.ground .dark { fill: color-mix(in srgb, var(--wood) 66%, var(--shade)); }
.line, .wall, .edge { fill: none; stroke-width: 0.045; }
.line { stroke: var(--shade); }
.wall { stroke: var(--text); stroke-width: 0.2; }
.edge { stroke-width: 0.42; }
.point { fill: var(--shade); }
.coordinates { fill: var(--soft); text-anchor: middle; dominant-baseline: central; }
.pieces { isolation: isolate; }
.piece, .cell {
  --wide: 1;
  position: absolute;
  left: calc(var(--cell) * (var(--x) - var(--wide) / 2));
  top: calc(var(--cell) * (var(--y) - var(--high) / 2));
  width: calc(var(--cell) * var(--wide));
  height: calc(var(--cell) * var(--high));
}
.piece { --size: var(--cell); display: grid; padding: calc(var(--cell) * 0.09); }
.piece:has(.tile) { padding: calc(var(--cell) * 0.06); }
.piece.floor { padding: calc(var(--cell) * 0.04); }
.piece .face { width: auto; height: auto; }
.held { z-index: 9999 !important; }
.grid { touch-action: manipulation; }
.draggable { touch-action: pinch-zoom; }
.cell { --high: var(--pitch); border-radius: 14%; }
.cell:focus-visible { z-index: 1; outline-offset: -2px; box-shadow: 0 0 0 3px var(--paper); }
.open .cell:not(.hole) { cursor: pointer; }
.cell::before, .cell::after { position: absolute; top: 50%; left: 50%; aspect-ratio: 1; border-radius: 50%; translate: -50% -50%; }
.last::before { content: ""; width: 97%; border: max(2px, var(--cell) * 0.05) solid #e8590c; }
.last:not(.full)::before { width: 40%; border-style: dotted; }
.winning::before { content: ""; width: 100%; border: max(3px, var(--cell) * 0.1) solid var(--hint); }
.target::after { content: ""; width: 30%; background: var(--accent); box-shadow: 0 0 0 1.5px var(--paper); }
.source::after, .selected::after, .target.full::after { content: ""; width: 98%; border: max(2px, var(--cell) * 0.06) solid var(--accent); background: none; box-shadow: none; }
.selected::after { border-width: max(3px, var(--cell) * 0.11); box-shadow: 0 0 0 2px var(--paper); }
.cell.hinted::before { content: ""; z-index: 1; width: 104%; border: max(3px, var(--cell) * 0.1) dashed var(--hint); }
@media (hover: hover) { .open .cell:not(.hole):hover { background: color-mix(in srgb, var(--accent) 18%, transparent); } }`;

const THINGS = `
.face {
  display: grid;
  flex: none;
  place-content: center;
  width: var(--size);
  height: var(--size);
  color: var(--ink, var(--text));
  font-size: calc(var(--size) * min(0.52, 1.15 / var(--letters, 1)));
  font-weight: 700;
  line-height: 1;
  text-align: center;
  white-space: pre;
  forced-color-adjust: none;
}
.face.none { font-size: calc(var(--size) * min(0.72, 1.3 / var(--letters))); }
.face:not(.none) { background: var(--color, var(--paper)); box-shadow: 0 0 0 1px #0006, 0 1px 3px #0006; }
.face.disc { border-radius: 50%; background-image: radial-gradient(circle at 35% 28%, #fff4, #fff0 55%); }
.face.tile, .face.card { border-radius: 12%; }
.zone .face.card, .vacant { height: calc(var(--size) * 1.4); border-radius: calc(var(--size) * 0.12); }
.zone .face.card { font-size: calc(var(--size) * min(0.52, 1.2 / var(--letters, 1))); }
.face.back { border: 2px solid #fff; background: repeating-linear-gradient(45deg, #34589c 0 3px, #5b7fc4 3px 6px); }
.die { display: grid; grid-template: repeat(3, 1fr) / repeat(3, 1fr); width: var(--size); height: var(--size); padding: calc(var(--size) * 0.14); border-radius: 18%; background: #fff; box-shadow: 0 0 0 1px #0006, 0 2px 4px #0006; color: #222; forced-color-adjust: none; }
.die i { grid-area: var(--row) / var(--col); margin: 11%; border-radius: 50%; background: #222; }
.die b { grid-area: 1 / 1 / 4 / 4; place-self: center; font-size: calc(var(--size) * 0.45); }

.zones { display: flex; flex-wrap: wrap; gap: 6px clamp(12px, 3cqw, 26px); justify-content: center; }
.zones:empty { display: none; }
.shared, .own { --size: clamp(37px, (100cqw - 350px) / 13 - 5px, 56px); width: 100%; }
.shared { padding: 10px; border-radius: 12px; background: var(--cloth); }
.boardless .shared { --size: clamp(44px, 9cqw, 84px); align-content: center; min-height: clamp(110px, 26cqw, 250px); }
.caption { color: var(--soft); font-size: 0.8em; text-align: center; }
.count { font-weight: 700; }
.items { display: flex; flex-wrap: wrap; gap: 8px 5px; align-items: center; justify-content: center; margin-top: 4px; }
.item { position: relative; display: block; padding: 0; border: 0; border-radius: 6px; background: none; }
button.item[aria-disabled="false"] { touch-action: pinch-zoom; }
button.item[aria-disabled="false"] > * { box-shadow: 0 0 0 2px var(--accent), 0 2px 4px #0006; }
.barred > * { filter: brightness(0.8); translate: 0 3px; }
.figure { display: grid; place-content: center; min-width: var(--size); height: var(--size); font-size: calc(var(--size) * 0.7); }
.vacant { width: var(--size); border: 2px dashed var(--line); }
.dice .vacant { height: var(--size); }
.aim { --size: 22px; }
.description { flex: 100%; font-weight: 700; text-align: center; white-space: pre-wrap; }
.fan { display: flex; }
.fan .face { border-width: 1px; }
.fan .face + .face { margin-left: calc(var(--size) * -0.78); }

.seats { display: grid; grid-template-columns: repeat(auto-fit, minmax(130px, 1fr)); gap: 6px; padding: 0; list-style: none; }
.seat { --size: 20px; padding: 4px 5px; border: 2px solid transparent; border-radius: 10px; background: var(--well); }
.seat[aria-current] { border-color: var(--accent); }
.head { display: flex; gap: 5px; align-items: center; }
.who { flex: 1; min-width: 0; font-size: 0.875em; line-height: 1.15; }
.who > * { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.who small { color: var(--soft); }
.score { font-size: 1.15em; font-weight: 700; font-variant-numeric: tabular-nums; white-space: nowrap; }
.seat .zones { --size: 30px; gap: 2px 10px; justify-content: start; }
.seat .zone { display: flex; flex-wrap: wrap; gap: 0 6px; align-items: center; }
.seat .caption { font-size: 0.75em; }
.seat .fan, .seat .vacant { --size: 13px; }
.seat .counter { --size: 22px; }
.payoff { flex: 100%; font-size: 0.85em; font-weight: 700; }
@media (forced-colors: active) { .cell::before, .cell::after, .ground { forced-color-adjust: none; } }`;

/** @type {CSSStyleSheet | undefined} */
let sheet;

export function styleSheet() {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(FRAME + BOARD + THINGS);
  }
  return sheet;
}
