// Jobs, each in a Web Worker of its own. A worker that has finished is used again.

// A busy worker hears nothing and can only be ended. Most finish within this, and are spared.
const GRACE_MILLISECONDS = 100;
// A worker's memory never shrinks, so one that has grown past this is not kept.
// A phone ends a tab that takes much, so there only one small worker waits.
const IS_PHONE = matchMedia("(pointer: coarse)").matches;
const MOST_IDLE_BYTES = (IS_PHONE ? 48 : 256) * 2 ** 20;
const MOST_IDLE_WORKERS = IS_PHONE ? 1 : 3;

const jobs = new Map();
const idleWorkers = [];
// The heuristics' tables that workers have built, by name.
const tables = new Map();
let workerAddress;
let program;
let lastJobNumber = 0;

function prepareWorkers(module) {
  const scripts = ["#bindings", "#worker"].map((id) => document.querySelector(id).textContent);
  workerAddress = URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));
  program = module;
  keepSpareWorker();
}

function newWorker() {
  const worker = new Worker(workerAddress);
  worker.postMessage({ program, font: delivery.font });
  worker.onerror = () => retire(worker);
  worker.tableNames = new Set();
  return worker;
}

function keepSpareWorker() {
  if (idleWorkers.length === 0) {
    idleWorkers.push(newWorker());
  }
}

function retire(worker) {
  worker.terminate();
  if (idleWorkers.includes(worker)) {
    idleWorkers.splice(idleWorkers.indexOf(worker), 1);
  }
}

class Job {
  messages = [];
  fraction = null;
  failure = null;

  constructor(work) {
    this.worker = idleWorkers.pop() ?? newWorker();
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.onerror = ({ message }) => this.hear({ failure: message ?? "" });
    this.handOverTables();
    this.worker.postMessage({ work }, [work.buffer]);
    keepSpareWorker();
  }

  handOverTables() {
    for (const [name, bytes] of tables) {
      if (!this.worker.tableNames.has(name)) {
        this.worker.tableNames.add(name);
        this.worker.postMessage({ table: { name, bytes } });
      }
    }
  }

  hear(data) {
    if ("message" in data) {
      this.messages.push(data.message);
    } else if ("fraction" in data) {
      this.fraction = data.fraction;
    } else if ("table" in data) {
      tables.set(data.table.name, data.table.bytes);
    } else if ("failure" in data) {
      this.failure ??= data.failure;
      this.endWorker();
    } else if (data.memoryBytes > MOST_IDLE_BYTES || idleWorkers.length >= MOST_IDLE_WORKERS) {
      this.endWorker();
    } else {
      this.spareWorker();
    }
    wake();
  }

  spareWorker() {
    const worker = this.worker;
    this.worker = null;
    worker.onerror = () => retire(worker);
    idleWorkers.push(worker);
  }

  endWorker() {
    this.worker?.terminate();
    this.worker = null;
  }
}

host.start_job = (work) => {
  lastJobNumber += 1;
  // `work` is a view of the program's own memory.
  jobs.set(lastJobNumber, new Job(work.slice()));
  return lastJobNumber;
};

host.next_message = (number) => jobs.get(number).messages.shift();
host.job_failure = (number) => jobs.get(number).failure;
host.job_fraction = (number) => jobs.get(number).fraction;

host.end_job = (number) => {
  const job = jobs.get(number);
  jobs.delete(number);
  setTimeout(() => job.endWorker(), GRACE_MILLISECONDS);
};
