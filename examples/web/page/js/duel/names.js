export const LONGEST_NAME = 24;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** A typed name without what the library would refuse: empty if nothing of it shows. @param {string} typed */
export function tidyName(typed) {
  const name = typed.replace(/[\s\p{Control}\p{Surrogate}]+/gu, " ").trim();
  return name.replace(INVISIBLE, "").trim() === "" ? "" : name;
}

/** Whether a reader would take two names for one. @param {string} first @param {string} second */
export function isSameName(first, second) {
  /** @param {string} name */
  const fold = (name) => tidyName(name.replace(INVISIBLE, "")).normalize("NFKC").toLowerCase();
  return fold(first) === fold(second);
}
