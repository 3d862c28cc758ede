// What is fetched only when a screen needs it.
import { h } from "./dom.js";

/** @template T */
export class Demand {
  /** Once it has come. @type {T | undefined} */
  value;
  #fetch;
  /** @type {Promise<unknown> | undefined} */
  #coming;

  /** @param {() => Promise<T>} fetch */
  constructor(fetch) {
    this.#fetch = fetch;
  }

  /** What to wait for, unless it has come. After a failure, this tries again. */
  get pending() {
    if (this.value !== undefined) {
      return undefined;
    }
    this.#coming ??= this.#fetch()
      .then((value) => (this.value = value))
      .finally(() => (this.#coming = undefined));
    return this.#coming;
  }

  /**
   * A route that waits for it.
   *
   * @param {(value: T) => import("./router.js").Route} routeOf
   * @returns {import("./router.js").Route}
   */
  route(routeOf) {
    return (...asked) => this.pending ?? routeOf(/** @type {T} */ (this.value))(...asked);
  }
}

/** @param {string} path From the page. */
export async function fetchText(path) {
  const response = await fetch(path);
  if (!response.ok) {
    throw new Error(`${path} gave status ${response.status}`);
  }
  return response.text();
}

/** @param {string} name */
export function fetchStyles(name) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error("a style sheet did not load"));
    const href = `css/${name}.css`;
    document.head.append(h("link", { rel: "stylesheet", href, onload: resolve, onerror }));
  });
}
