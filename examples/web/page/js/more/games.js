// The games of examples/games, as the page lists them before their rules have loaded.

/**
 * @typedef {object} Listing
 * @property {string} title
 * @property {string} blurb
 * @property {string} setup
 * @property {string} ground The colour of its poster.
 * @property {string} corner The radius of the four pieces on that.
 * @property {string[]} pieces Each is a colour, and then perhaps a glyph and its colour.
 */

/** By route. @type {Record<string, Listing>} */
export const GAMES = {
  reversi: {
    title: "Reversi",
    blurb: "Trap discs and turn them over.",
    setup: "example.reversi",
    ground: "#2f7d4f",
    corner: "50%",
    pieces: ["#fff", "#222", "#222", "#fff"],
  },
  hex: {
    title: "Hex",
    blurb: "Join your two sides first.",
    setup: "example.hex(size=9)",
    ground: "#ecd5a6",
    corner: "50%",
    pieces: ["#d23c34", "#2a72c3", "transparent", "#d23c34"],
  },
  breakthrough: {
    title: "Breakthrough",
    blurb: "Get one pawn to the far row.",
    setup: "example.breakthrough",
    ground: "#b99a66",
    corner: "50%",
    pieces: ["#222", "#222", "transparent", "#fff ↑ #222"],
  },
  draughts: {
    title: "Draughts",
    blurb: "Jump, capture and crown your men.",
    setup: "example.draughts",
    ground: "#8a5a3c",
    corner: "50%",
    pieces: ["transparent", "#fff", "#d23c34 ♚ #fff", "transparent"],
  },
  hearts: {
    title: "Hearts",
    blurb: "A card game for four. Duck the tricks.",
    setup: "example.hearts",
    ground: "#2f6d5f",
    corner: "15%",
    pieces: ["#fff ♥ #c22", "#fff ♠ #222", "#fff ♣ #222", "#fff ♦ #c22"],
  },
  pig: {
    title: "Pig",
    blurb: "Roll the die as often as you dare.",
    setup: "example.pig",
    ground: "#d9738f",
    corner: "22%",
    pieces: ["#fff 6 #222", "#fff 4 #222", "#fff 5 #222", "#fff 1 #c22"],
  },
  twenty48: {
    title: "2048",
    blurb: "Slide and double the tiles, alone.",
    setup: "example.twenty48",
    ground: "#66728a",
    corner: "15%",
    pieces: ["#dfe9ee 2 #222", "#b9d9e3 4 #222", "#11767f 32 #fff", "#7cc3cf 8 #222"],
  },
};
