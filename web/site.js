// How the hosted site delivers the program: from files beside the page.
//
// A file's name changes with its content, so a copy in the browser's cache is always right.

const files = document.querySelector("#files").dataset;

async function fetchFile(name, options) {
  const response = await fetch(name, options);
  if (!response.ok) {
    throw new Error(response.statusText);
  }
  return response;
}

// Moves the progress bar by one for each part's worth of bytes.
function counting() {
  return new TransformStream({
    transform(chunk, output) {
      progress.value += chunk.length / files.partBytes;
      output.enqueue(chunk);
    },
  });
}

const delivery = {
  // A worker is given the font's address, and fetches it when a character needs it.
  font: new URL(files.font, location).href,
  failure: () => words.noNetwork,
  singlePage: async () => (await fetchFile(files.singlePage)).text(),

  async program() {
    const read = async (cache) => gunzip((await fetchFile(files.program, { cache })).body.pipeThrough(counting()));
    // The cache may hold a failure too.
    return read("force-cache").catch(() => read("reload"));
  },
};
