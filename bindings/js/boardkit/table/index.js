// The entry `boardkit/table`. It defines <boardkit-table> wherever there are custom elements.
import { BoardkitTable } from "./element.js";

export { BoardkitTable };

if (globalThis.customElements && !customElements.get("boardkit-table")) {
  customElements.define("boardkit-table", BoardkitTable);
}
