// Coming back after the WebGL context is lost, as on waking from sleep. The page reloads, and the
// program goes on from its session.

const COMEBACK = "searchlab-comeback";
// The program has this long to write its session.
const KEEPING_MILLISECONDS = 500;
// A context that is lost again this soon is broken, and reloading would never end.
const SHORTEST_RUN_MILLISECONDS = 60_000;
const comeback = orElse(null, () => JSON.parse(sessionStorage.getItem(COMEBACK)));
orElse(null, () => sessionStorage.removeItem(COMEBACK));
let isPresenting = false;
let isComingBack = false;

host.set_presenting = (isOn) => {
  isPresenting = isOn;
};

if (comeback?.isPresenting) {
  send("presentAgain");
}

function reloadWhenSeen() {
  if (document.hidden) {
    document.addEventListener("visibilitychange", reloadWhenSeen, { once: true });
  } else {
    location.reload();
  }
}

// Returns whether it could. If not, the next page could not tell that it had come back.
function leaveWord() {
  return orElse(false, () => {
    sessionStorage.setItem(COMEBACK, JSON.stringify({ isPresenting }));
    return true;
  });
}

canvas.addEventListener("webglcontextlost", () => {
  send("graphicsLost");
  const hasJustComeBack = comeback && performance.now() < SHORTEST_RUN_MILLISECONDS;
  isComingBack = !hasJustComeBack && leaveWord();
  setTimeout(isComingBack ? reloadWhenSeen : () => showFailure(words.stopped), KEEPING_MILLISECONDS);
});
