// Lets C call rules in JavaScript, and carries an exception back across C to the call that caused
// it. One that unwound through WebAssembly would leave its stack and the game half changed.
import { BoardkitError } from "./error.js";
import { answerWith, c } from "./native.js";

/** @import { Binding } from "./binding.js" */

const FAILED = -(2 ** 31);

/** More than any one call of the library takes. */
const STACK_NEEDED = 400 << 10;

/** A save plays a little ahead, where a mistake in the rules must not stop it. */
const SAVES = ["bk_game_save", "bk_game_save_as", "bk_series_save"];

/** These may end with a method that has no result to fail with, and then give a game even so. */
const COPIES = ["bk_game_seen_by", "bk_game_clone_with_seed"];

/** By their ids. Only its games keep a binding, since the rules may refer back to those. @type {Map<number, { deref(): Binding | undefined }>} */
export const bindings = new Map();

/** The one that the innermost call has last asked. @type {Binding | undefined} */
let latest;
/** What a method has thrown in the innermost call. @type {{ error: unknown } | undefined} */
let failure;
let methodsUnderWay = 0;
let isListening = false;

/** No method is run once another in the same call has thrown. @type {import("./native.js").Answer} */
function answer(id, method, first, second, third, fourth) {
  if (failure) {
    return FAILED;
  }
  if (latest?.id !== id) {
    latest = bindings.get(id)?.deref();
  }
  const binding = /** @type {Binding} */ (latest);
  methodsUnderWay++;
  binding.methodsUnderWay++;
  try {
    return binding.answers[method](first, second, third, fourth);
  } catch (error) {
    failure = { error };
    return FAILED;
  } finally {
    methodsUnderWay--;
    binding.methodsUnderWay--;
  }
}

/** @param {string} name @param {Function} call @param {typeof c} plain */
function guarded(name, call, plain) {
  return (/** @type {unknown[]} */ ...parameters) => {
    if (methodsUnderWay > 0 && plain.bk_bridge_stack_left() < STACK_NEEDED) {
      const why = "the rules' methods and the library call each other too deeply";
      throw new BoardkitError("rules", why);
    }
    const result = call(...parameters);
    const thrown = failure;
    failure = latest = undefined;
    if (!thrown || (SAVES.includes(name) && result >= 0)) {
      return result;
    }
    if (COPIES.includes(name)) {
      plain.bk_game_free(result);
    }
    throw thrown.error;
  };
}

/** From now on, every call of the library throws what a method has thrown in it. */
export function listen() {
  if (isListening) {
    return;
  }
  if (!c.bk_bridge_catalog) {
    throw new BoardkitError("argument", "this boardkit.wasm was built without rules in JavaScript");
  }
  const functions = Object.entries(c).map(([name, call]) => [
    name,
    /^bk_(?!.*_free$)/.test(name) ? guarded(name, call, c) : call,
  ]);
  answerWith(answer, Object.fromEntries(functions));
  isListening = true;
}
