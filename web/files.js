// Files that are picked, dropped or pasted, and downloads.

// More than the program opens, so that it can refuse a larger file itself.
const MOST_BYTES_READ = 81 * 2 ** 20;
// It tells a browser that a page is UTF-8, whatever its host says.
const BYTE_ORDER_MARK = "\ufeff";
const DOWNLOAD_MILLISECONDS = 60_000;
// The browsers inside these apps drop a download without a word.
const APPS = /MicroMessenger| QQ\/|DingTalk|AlipayClient|Weibo|FBAN|FBAV|Instagram/;
const picked = new Map();

async function openFile(file) {
  // One that cannot be read, such as a folder, is not found, and the program says so.
  const bytes = await file.slice(0, MOST_BYTES_READ).arrayBuffer().catch(() => null);
  picked.clear();
  if (bytes) {
    picked.set(file.name, new Uint8Array(bytes));
  }
  send({ file: file.name });
}

function openFirst(files) {
  if (files.length > 0) {
    openFile(files[0]);
  }
}

host.read_picked = (name, mostBytes) => picked.get(name)?.subarray(0, mostBytes);

const picker = document.createElement("input");
picker.type = "file";
picker.addEventListener("change", () => openFirst(picker.files));

host.pick_file = () => {
  // Otherwise picking the same file again is no change.
  picker.value = "";
  picker.click();
};

// Returns why it could not, or null.
host.download = (name, bytes) => {
  if (APPS.test(navigator.userAgent)) {
    return words.noDownloads;
  }
  const link = document.createElement("a");
  const type = name.endsWith(".html") ? "text/html" : "application/octet-stream";
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
  return null;
};

// The fragment has only letters, digits and ".-_", so nothing in the lesson can become markup.
host.save_page = async (fragment) => {
  const file = "lesson.html";
  const withLesson = (page) => page.replace(/(<meta name="lesson" content=")[^"]*/, `$1${fragment}`);
  const failure = await delivery.singlePage().then(
    (page) => host.download(file, BYTE_ORDER_MARK + withLesson(page)),
    () => words.noNetwork,
  );
  send({ pageSaved: { file, failure } });
};

addEventListener("dragover", (event) => {
  event.preventDefault();
  send({ dragging: true });
});
addEventListener("dragleave", () => send({ dragging: false }));
addEventListener("drop", (event) => {
  event.preventDefault();
  send({ dragging: false });
  openFirst(event.dataTransfer.files);
});
