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
    noMemory: "There is not enough free memory for Searchlab. Close other tabs and apps, and reload the page.",
    noDownloads:
      "this app's own browser drops downloads. Use Copy link, and open the link in another browser. " +
      "A report's text is not in the link, so copy that from its fields",
    noNetwork: "The download failed. Check the network, and try again.",
    damaged: "This file is incomplete or damaged. Download it again.",
    stopped: "Searchlab has stopped. Reload the page to go on from where your work was last kept.",
  },
  zh: {
    loading: "正在加载…",
    noGraphics: "Searchlab 需要 WebGL 2，而这个浏览器不支持。请在浏览器设置中开启硬件加速，或换一个浏览器。",
    tooOld: "浏览器版本太旧，无法运行 Searchlab。请使用新版的 Chrome、Edge、Firefox 或 Safari。",
    storageFull: "浏览器的存储空间已满",
    storageForbidden: "浏览器禁止本页面存储数据",
    noMemory: "可用内存不足，无法运行 Searchlab。请关闭其他标签页和应用，然后刷新页面。",
    noDownloads: "这个应用的内置浏览器不能下载文件。请用“复制链接”，再到其他浏览器中打开。报告里填写的文字不在链接中，请逐栏复制出来",
    noNetwork: "下载失败。请检查网络后重试。",
    damaged: "这个文件不完整或已损坏，请重新下载。",
    stopped: "Searchlab 已停止运行。刷新页面，即可从上次自动保存的地方继续。",
  },
};
const words = navigator.language.startsWith("zh") ? WORDS.zh : WORDS.en;

const cover = document.querySelector("#cover");
const progress = cover.querySelector("progress");
const message = cover.querySelector("p");
let hasFailed = false;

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
  if (!hasFailed && !isComingBack) {
    hasFailed = true;
    isRunning = false;
    message.textContent = text;
    progress.hidden = true;
    cover.hidden = false;
  }
}

host.fail = (cause) => showFailure(`${words.stopped}\n\n${cause}`);

// Running out of memory is no panic, so the program cannot report it.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) {
    host.fail(error.message);
  }
});

function gunzip(stream) {
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// Browsers name the lack of memory in different ways.
function isOutOfMemory(error) {
  return error instanceof RangeError || /memory/i.test(error?.message ?? error);
}

// Makes a handler that shows these words, unless the true cause is memory.
function failWith(text) {
  return (error) => showFailure(isOutOfMemory(error) ? words.noMemory : text);
}

async function start() {
  const bytes = await delivery.program().catch(failWith(delivery.failure()));
  advance();
  const module = bytes && (await WebAssembly.compile(bytes).catch(failWith(words.tooOld)));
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

function failToStart(error) {
  failWith(`${words.stopped}\n\n${error}`)(error);
}

message.textContent = words.loading;
if (!window.WebAssembly || !window.DecompressionStream) {
  showFailure(words.tooOld);
} else if (!document.createElement("canvas").getContext("webgl2")) {
  showFailure(words.noGraphics);
} else {
  document.addEventListener("DOMContentLoaded", () => start().catch(failToStart));
}
