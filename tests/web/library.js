// The wrapper, as the built site carries it, loaded in Node.
import { init } from "../../build/web/site/boardkit/index.js";

export * from "../../build/web/site/boardkit/index.js";

await init();
