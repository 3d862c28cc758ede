import { byId } from "./dom.js";

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {string} [back] The route of the back button.
 * @property {HTMLElement} element
 * @property {() => void} [shown] Runs once the element is in the page.
 */

/** @typedef {(signal: AbortSignal) => Screen | string} Route Gives a screen, or another route. */

let current = "";
let previous = "";
let show = () => {};

/** The route that led to this screen. */
export function previousRoute() {
  return previous;
}

/** Shows a route, or shows it afresh. @param {string} route */
export function go(route) {
  if (route === current) {
    show();
  } else {
    location.hash = route;
  }
}

/**
 * Each screen gets a signal that is aborted when the player leaves, which stops its bots,
 * animations and dialogs.
 *
 * @param {(screen: Screen) => void} frame Draws whatever surrounds a screen.
 * @param {Record<string, Route>} routes
 */
export function startRouter(frame, routes) {
  let visit = new AbortController();
  show = () => {
    visit.abort();
    visit = new AbortController();
    const asked = location.hash.slice(1);
    const route = Object.hasOwn(routes, asked) ? asked : "";
    const screen = routes[route](visit.signal);
    if (typeof screen === "string") {
      history.replaceState(null, "", `#${screen}`);
      show();
      return;
    }
    current = route;
    document.title = screen.title;
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    byId("screen").replaceChildren(screen.element);
    frame(screen);
    scrollTo(0, 0);
    screen.shown?.();
  };
  addEventListener("hashchange", () => {
    previous = current;
    show();
  });
  show();
}
