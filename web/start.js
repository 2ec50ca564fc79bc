// Unpacking and starting the program, and saying why if it cannot run.

// What only the page can say. The program's own messages are in assets/locales.
const WORDS = {
  en: {
    loading: "Loading…",
    noGraphics:
      "Searchlab needs WebGL 2, which this browser does not offer. " +
      "Turn on hardware acceleration in its settings, or try another browser.",
    tooOld: "This browser is too old for Searchlab. Try a current Chrome, Edge, Firefox or Safari.",
    storageFull: "the browser's storage is full",
    storageForbidden: "the browser forbids this page to store anything",
    damaged: "This file is incomplete or damaged. Download it again.",
    stopped: "Searchlab has stopped. Reload the page to go on from where your work was last kept.",
  },
  zh: {
    loading: "正在加载…",
    noGraphics: "Searchlab 需要 WebGL 2，而这个浏览器不支持。请在浏览器设置中开启硬件加速，或换一个浏览器。",
    tooOld: "浏览器版本太旧，无法运行 Searchlab。请使用新版的 Chrome、Edge、Firefox 或 Safari。",
    storageFull: "浏览器的存储空间已满",
    storageForbidden: "浏览器禁止本页面存储数据",
    damaged: "这个文件不完整或已损坏，请重新下载。",
    stopped: "Searchlab 已停止运行。刷新页面，即可从上次自动保存的地方继续。",
  },
};
const words = navigator.language.startsWith("zh") ? WORDS.zh : WORDS.en;

const cover = document.querySelector("#cover");
const progress = cover.querySelector("progress");
const message = cover.querySelector("p");
let hasFailed = false;
let source = "";

function advance() {
  progress.value += 1;
}

function uncover() {
  if (!cover.hidden && !hasFailed) {
    cover.hidden = true;
    canvas.focus();
  }
}

// The first failure is the cause of any others.
function showFailure(text) {
  if (!hasFailed) {
    hasFailed = true;
    isRunning = false;
    message.textContent = text;
    progress.hidden = true;
    cover.hidden = false;
  }
}

host.fail = (cause) => showFailure(`${words.stopped}\n\n${cause}`);
host.source = () => source;

canvas.addEventListener("webglcontextlost", () => showFailure(words.stopped));

// Running out of memory is no panic, so the program cannot report it.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) {
    host.fail(error.message);
  }
});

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

async function unpack() {
  const pieces = [];
  for (const part of document.querySelectorAll(".part")) {
    pieces.push(bytesOf(part.textContent));
    part.remove();
  }
  const stream = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

async function start() {
  source = `<!doctype html>\n${document.documentElement.outerHTML}`;
  const bytes = await unpack().catch(() => showFailure(words.damaged));
  advance();
  const module = bytes && (await WebAssembly.compile(bytes).catch(() => showFailure(words.tooOld)));
  if (hasFailed) {
    return;
  }
  advance();
  prepareWorkers(module);
  await slotsHeld;
  openFirstLesson();
  await wasm_bindgen({ module_or_path: module });
  isRunning = !hasFailed;
}

message.textContent = words.loading;
if (!window.WebAssembly || !window.DecompressionStream) {
  showFailure(words.tooOld);
} else if (!document.createElement("canvas").getContext("webgl2")) {
  showFailure(words.noGraphics);
} else {
  document.addEventListener("DOMContentLoaded", () => start().catch(host.fail));
}
