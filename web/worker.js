// A worker: a second copy of the program, which performs one job at a time for web/jobs.js.

const tables = new Map();
let started;
// The font with the rarer characters: its bytes, or its address.
let font;

// The program waits for the answer, which only a worker may do.
function download(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null;
  }
  return request.status === 200 ? request.response : null;
}

// The bytes that the program passes are views of its own memory, so each is copied.
const host = {
  is_page: () => false,
  fail: (cause) => postMessage({ failure: cause }),
  send_fraction: (fraction) => postMessage({ fraction }),
  spare_font() {
    const bytes = typeof font === "string" ? download(font) : font;
    return bytes && new Uint8Array(bytes);
  },
  load_table: (name) => tables.get(name),
  store_table: (name, bytes) => postMessage({ table: { name, bytes: bytes.slice() } }),
  send_message(bytes) {
    const message = bytes.slice();
    postMessage({ message }, [message.buffer]);
  },
};

async function perform(work) {
  const { memory } = await started;
  wasm_bindgen.perform(work);
  postMessage({ memoryBytes: memory.buffer.byteLength });
}

onmessage = ({ data }) => {
  if ("program" in data) {
    font = data.font;
    started = wasm_bindgen({ module_or_path: data.program });
  } else if ("table" in data) {
    tables.set(data.table.name, data.table.bytes);
  } else {
    perform(data.work).catch((error) => host.fail(String(error)));
  }
};
