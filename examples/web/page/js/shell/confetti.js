import { h } from "./dom.js";
import { animate } from "./motion.js";
import { isCalm } from "./settings.js";

const SCRAPS = 64;

/** @param {number} low @param {number} high */
function between(low, high) {
  return low + Math.random() * (high - low);
}

/**
 * Throws confetti over `host`, until it has fallen or `signal` is aborted.
 *
 *
 * @param {Element} host
 *
 * @param {AbortSignal} signal
 */
export function confetti(host, signal) {
  if (isCalm()) {
    return;
  }
  const scraps = Array.from({ length: SCRAPS }, (_, index) =>
    h("i", { "--tint": `var(--gem-${1 + (index % 8)})` }),
  );
  const shower = h("div", { class: "confetti", "aria-hidden": "true" }, ...scraps);
  host.append(shower);
  signal.addEventListener("abort", () => shower.remove());

  const flights = scraps.map((scrap, index) => {
    const [from, way] = index % 2 === 0 ? [0, 1] : [100, -1];
    const reach = way * between(10, 60);
    const frames = [
      {
        translate: `${from}vw 90vh`,
        rotate: "1 1 0 0deg",
        easing: "cubic-bezier(0.1, 0.8, 0.3, 1)",
      },
      { translate: `${from + reach}vw ${between(2, 45)}vh`, offset: 0.3, easing: "ease-in" },
      { translate: `${from + reach * 1.4}vw 105vh`, rotate: `1 1 0 ${between(700, 1800)}deg` },
    ];
    return animate(scrap, frames, { duration: between(2400, 3600), delay: between(0, 400) });
  });
  Promise.all(flights).then(() => shower.remove());
}
