// How the single page delivers the program: from its own text.

// The reverse of `as_text` in web/build.
function bytesOf(text) {
  const bytes = new Uint8Array(Math.floor((text.length * 7) / 8));
  let bits = 0;
  let bitCount = 0;
  let length = 0;
  for (let index = 0; index < text.length; index += 1) {
    bits = (bits << 7) | (text.charCodeAt(index) & 0x7f);
    bitCount += 7;
    if (bitCount >= 8) {
      bitCount -= 8;
      bytes[length] = bits >> bitCount;
      length += 1;
    }
  }
  return bytes;
}

function unpack(name) {
  const pieces = [];
  for (const part of document.querySelectorAll(`.${name}`)) {
    pieces.push(bytesOf(part.textContent));
    part.remove();
  }
  return gunzip(new Blob(pieces).stream());
}

// The page as it came, before the program changed it.
let source;

const delivery = {
  // A worker is given the font's bytes.
  font: null,
  failure: () => words.damaged,
  singlePage: async () => source,

  async program() {
    source = `<!doctype html>\n${document.documentElement.outerHTML}`;
    delivery.font = await unpack("font");
    return unpack("program");
  },
};
