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

async function fetchPart(name, cache) {
  const part = await (await fetchFile(name, { cache })).blob();
  advance();
  return part;
}

async function fetchProgram(cache) {
  const parts = await Promise.all(files.program.split(" ").map((name) => fetchPart(name, cache)));
  return gunzip(new Blob(parts).stream());
}

const delivery = {
  // A worker is given the font's address, and fetches it when a character needs it.
  font: new URL(files.font, location).href,
  failure: () => words.noNetwork,
  singlePage: async () => (await fetchFile(files.singlePage)).text(),
  // The cache may hold a failure too.
  program: () => fetchProgram("force-cache").catch(() => fetchProgram("reload")),
};
