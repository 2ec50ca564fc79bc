// Keys and input methods.
//
// A browser opens an input method or a phone's keyboard only for a field of its own. So while one
// of the program's fields has the cursor, a hidden one has the focus.

const field = document.querySelector("#field");
// A phone reports Backspace only if there is something to delete.
const FILLER = " ";
// The key code of any key that an input method has taken.
const TAKEN = 229;
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta"];
const COMMANDS = /^[zy]$/i;
const COMMANDS_IN_A_FIELD = /^([azy]|Arrow.*|Home|End|Backspace|Delete|Enter)$/i;
let isTyping = false;

function emptyField() {
  field.value = FILLER;
}

host.place_text_cursor = (left, top, width, height) => {
  isTyping = true;
  field.style.cssText = `left: ${left}px; top: ${top}px; width: ${width || 1}px; height: ${height || 1}px`;
  field.classList.toggle("for-pasting", width > 0);
  if (document.activeElement !== field) {
    emptyField();
    field.focus({ preventScroll: true });
  }
};

host.hide_text_cursor = () => {
  if (isTyping) {
    isTyping = false;
    field.classList.remove("for-pasting");
    canvas.focus();
  }
};

// A click would take the focus away, and Safari shows its keyboard only during a tap.
canvas.addEventListener("mousedown", (event) => {
  if (isTyping) {
    event.preventDefault();
  }
});
canvas.addEventListener("touchend", () => {
  if (isTyping) {
    field.blur();
    field.focus({ preventScroll: true });
  }
});
canvas.addEventListener("contextmenu", (event) => event.preventDefault());

// With Ctrl, or as a pinch on a touchpad, the wheel would zoom the page as well as the picture.
canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });

function isCommand(event) {
  return host.is_on_mac() ? event.metaKey : event.ctrlKey;
}

// Any other key is the browser's, or reaches the hidden field as text.
function isForTheProgram(event) {
  if (!isRunning || event.isComposing || event.keyCode === TAKEN) {
    return false;
  }
  if (event.altKey || event.key === "Dead" || MODIFIERS.includes(event.key) || /^F\d+$/.test(event.key)) {
    return false;
  }
  if (isCommand(event)) {
    return (isTyping ? COMMANDS_IN_A_FIELD : COMMANDS).test(event.key);
  }
  return !event.ctrlKey && !event.metaKey && event.key !== "Insert" && event.key !== "Unidentified";
}

function sendStroke(name, code, shift = false, command = false) {
  send({ key: { name, code, shift, command } });
}

addEventListener("keydown", (event) => {
  if (isForTheProgram(event)) {
    event.preventDefault();
    if (event.key.length === 1 && !isCommand(event)) {
      send({ text: event.key });
    }
    sendStroke(event.key, event.code, event.shiftKey, isCommand(event));
  }
});

field.addEventListener("input", (event) => {
  if (event.isComposing) {
    return;
  }
  if (event.inputType === "deleteContentBackward") {
    sendStroke("Backspace", "Backspace");
  } else if (event.inputType === "insertLineBreak") {
    sendStroke("Enter", "Enter");
  } else if (event.inputType === "insertText" && event.data) {
    send({ text: event.data });
  }
  emptyField();
});

field.addEventListener("compositionupdate", (event) => send({ composing: event.data }));
field.addEventListener("compositionend", (event) => {
  send({ composed: event.data });
  emptyField();
});
