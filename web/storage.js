// The data folder, in the browser's storage. Each tab holds a lock on a slot of its own.

const PREFIX = "searchlab/";
const OWN_SLOT = "searchlab-slot";
const MOST_SLOTS = 32;
// After a reload, the page before may take a moment to let go.
const RELOAD_MILLISECONDS = 1000;
// For each slot that is held, the function that lets it go.
const releases = new Map();
// Plain http has no locks. There each tab keeps its work to itself, until it is closed.
let hasLocks = true;

function store() {
  return hasLocks ? localStorage : sessionStorage;
}

// Any use of storage throws where the user has forbidden it.
function orElse(fallback, action) {
  try {
    return action();
  } catch {
    return fallback;
  }
}

host.read_kept = (name) => orElse(null, () => store().getItem(PREFIX + name));
host.forget = (name) => orElse(null, () => store().removeItem(PREFIX + name));

host.keep = (name, text) => {
  try {
    store().setItem(PREFIX + name, text);
    return null;
  } catch (error) {
    return error.name === "QuotaExceededError" ? words.storageFull : words.storageForbidden;
  }
};

host.kept_names = () => {
  const keys = orElse([], () => Object.keys(store()));
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
};

// As in src/platform/data_folder.rs.
function sessionName(slot) {
  return slot === 1 ? "session.toml" : `session-${slot}.toml`;
}

function hasKeptSession() {
  return host.kept_names().includes(sessionName(host.held_slots()[0]));
}

function tryToHold(slot, options = { ifAvailable: true }) {
  return new Promise((answer, fail) => {
    const hold = (lock) => {
      answer(lock !== null);
      return lock && new Promise((release) => releases.set(slot, release));
    };
    navigator.locks.request(PREFIX + sessionName(slot), options, hold).catch(fail);
  });
}

async function holdOwnSlot() {
  const before = Number(orElse(null, () => sessionStorage.getItem(OWN_SLOT)));
  const patiently = { signal: AbortSignal.timeout(RELOAD_MILLISECONDS) };
  if (before && (await tryToHold(before, patiently).catch(() => false))) {
    return;
  }
  for (let slot = 1; slot <= MOST_SLOTS; slot += 1) {
    if (await tryToHold(slot)) {
      orElse(null, () => sessionStorage.setItem(OWN_SLOT, slot));
      return;
    }
  }
}

async function holdSlots() {
  await holdOwnSlot();
  const names = host.kept_names();
  for (let slot = 1; slot <= MOST_SLOTS; slot += 1) {
    if (names.includes(sessionName(slot)) && !releases.has(slot)) {
      await tryToHold(slot);
    }
  }
}

const slotsHeld = holdSlots().catch(() => {
  hasLocks = false;
  releases.set(1, () => {});
});

host.held_slots = () => [...releases.keys()];

host.release_slot = (name) => {
  for (const [slot, release] of releases) {
    if (sessionName(slot) === name) {
      release();
      releases.delete(slot);
    }
  }
};
