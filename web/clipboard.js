// Copying and pasting. A copy counts as done only when the browser says so.

const linkField = document.querySelector("#link");

let copyAnswer;

function answerWith(copying) {
  copyAnswer = undefined;
  copying
    .then(() => (copyAnswer = true))
    .catch(() => (copyAnswer = false))
    .finally(wake);
}

host.take_copy_answer = () => {
  const taken = copyAnswer;
  copyAnswer = undefined;
  return taken;
};

host.copy_text = (text) => answerWith(navigator.clipboard.writeText(text));

async function copyImage(image) {
  const sheet = new OffscreenCanvas(image.width, image.height);
  sheet.getContext("2d").putImageData(image, 0, 0);
  await navigator.clipboard.write([new ClipboardItem({ "image/png": sheet.convertToBlob() })]);
}

host.copy_image = (width, height, rgba) => {
  answerWith(copyImage(new ImageData(new Uint8ClampedArray(rgba), width, height)));
};

host.show_link = (link, left, top, width, height) => {
  // Setting it again would drop the selection.
  if (linkField.value !== link) {
    linkField.value = link;
  }
  linkField.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  linkField.hidden = false;
};

host.hide_link = () => {
  if (document.activeElement === linkField) {
    canvas.focus();
  }
  linkField.hidden = true;
};

linkField.addEventListener("click", () => linkField.select());
// The browser copies from this field by itself.
linkField.addEventListener("copy", (event) => event.stopPropagation());

// bevy_egui listens for these too, but wakes nothing.
for (const name of ["copy", "cut"]) {
  document.addEventListener(name, (event) => {
    event.preventDefault();
    wake();
  });
}

// bevy_egui would pass a paste on as typed text, which only a field takes.
document.addEventListener("paste", (event) => {
  event.preventDefault();
  event.stopImmediatePropagation();
  const text = event.clipboardData.getData("text/plain");
  // Cells from a spreadsheet come with a picture of themselves.
  if (text) {
    send({ pasted: text });
  } else {
    openFirst(event.clipboardData.files);
  }
});

// A page on plain http, as on a school's own server, has only the old way to copy, and no pictures.
navigator.clipboard ??= {
  async writeText(text) {
    const fill = (event) => {
      event.stopImmediatePropagation();
      event.preventDefault();
      event.clipboardData.setData("text/plain", text);
    };
    addEventListener("copy", fill, { capture: true });
    const isDone = document.execCommand("copy");
    removeEventListener("copy", fill, { capture: true });
    if (!isDone) {
      throw new Error("The browser refused to copy.");
    }
  },
};
