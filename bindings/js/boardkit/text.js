const decoder = new TextDecoder();

/** The text from `offset` to the next NUL. @param {DataView} view @param {number} offset */
export function textIn(view, offset) {
  const bytes = new Uint8Array(view.buffer, view.byteOffset + offset);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}
