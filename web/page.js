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
  if (!document.fullscreenElement) {
    send("leftFullScreen");
  }
});

// The fragment then leaves the address, so that a reload shows the work and not the link again.
function openFragment() {
  send({ link: location.hash.slice(1) });
  history.replaceState(null, "", host.address());
}

function openFirstLesson() {
  const inside = document.querySelector("meta[name=lesson]").content;
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  if (location.hash) {
    openFragment();
  } else if (inside && !isReload) {
    send({ link: inside });
  }
}

addEventListener("hashchange", () => {
  if (location.hash) {
    openFragment();
  }
});
