// The page round the program. `host` has the functions that src/platform/browser/host.rs names.

const host = {};
const canvas = document.querySelector("#searchlab");
const caption = document.querySelector("#caption");
const notice = document.querySelector("#notice");
let events = [];
let isRunning = false;

// Where a browser imitates a phone this size ignores the pixel ratio. Without it, winit uses the ratio.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

function wake() {
  if (isRunning) {
    wasm_bindgen.wake();
  }
}

// Each is a `PageEvent` of src/platform/page.rs.
function send(event) {
  events.push(event);
  wake();
}

host.take_events = () => {
  const taken = JSON.stringify(events);
  events = [];
  return taken;
};

host.is_page = () => true;
host.address = () => location.href.split("#")[0];
host.language = () => navigator.language;
host.is_on_mac = () => /Mac|iPhone|iPad/.test(navigator.platform);

host.describe = (title, text, languageTag) => {
  // A screen reader repeats whatever is set again.
  if (caption.textContent !== text) {
    caption.textContent = text;
    document.documentElement.lang = languageTag;
  }
  if (document.title !== title) {
    document.title = title;
  }
  uncover();
};

host.alert = (text) => {
  if (notice.textContent !== text) {
    notice.textContent = text;
  }
};

// Where a browser has no full screen, or refuses it, presenting fills the page.
host.set_full_screen = (isOn) => {
  if (isOn) {
    document.documentElement.requestFullscreen?.().catch(() => {});
  } else if (document.fullscreenElement) {
    document.exitFullscreen();
  }
};

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement && !isComingBack) {
    send("leftFullScreen");
  }
});

// The lesson stays in the address until the program says that it has been changed.
host.forget_link = () => {
  if (location.hash) {
    history.replaceState(null, "", host.address());
  }
};

// A reload shows the work that was kept, at its own step, and not the link again.
function openFirstLesson() {
  const link = location.hash.slice(1) || document.querySelector("meta[name=lesson]").content;
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  if (link && !(isReload && hasKeptSession())) {
    send({ link });
  }
}

addEventListener("hashchange", () => {
  if (location.hash) {
    send({ link: location.hash.slice(1) });
  }
});
