// A worker: a second copy of the program, which performs one job at a time for web/jobs.js.

const tables = new Map();
let started;

// The bytes that the program passes are views of its own memory, so each is copied.
const host = {
  is_page: () => false,
  fail: (cause) => postMessage({ failure: cause }),
  send_fraction: (fraction) => postMessage({ fraction }),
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
    started = wasm_bindgen({ module_or_path: data.program });
  } else if ("table" in data) {
    tables.set(data.table.name, data.table.bytes);
  } else {
    perform(data.work).catch((error) => host.fail(String(error)));
  }
};
