// What the harness runs in every page, ahead of the page's scripts.

/** Gives the page `testClock`, which can move its time on. Time also passes as usual. */
export function installClock() {
  const real = { Date, setTimeout, clearTimeout, now: performance.now.bind(performance) };
  const timers = new Map();
  let skipped = 0;
  let tapsSkipped = 0;
  let lastId = 0;

  performance.now = () => real.now() + skipped;
  const dateNow = () => real.Date.now() + skipped;
  window.Date = new Proxy(real.Date, {
    construct: (_, args) => new real.Date(...(args.length > 0 ? args : [dateNow()])),
    get: (_, key) => (key === "now" ? dateNow : real.Date[key]),
  });
  const timeStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return timeStamp.call(this) + skipped + tapsSkipped;
    },
  });

  function arm(id, timer) {
    real.clearTimeout.call(window, timer.handle);
    const fire = () => {
      if (timer.repeats) arm(id, { ...timer, due: performance.now() + timer.ms });
      else timers.delete(id);
      timer.callback();
    };
    timer.handle = real.setTimeout.call(window, fire, Math.ceil(timer.due - performance.now()));
    timers.set(id, timer);
  }
  const setter =
    (repeats) =>
    (callback, ms = 0, ...args) => {
      const due = performance.now() + ms;
      arm(++lastId, { callback: () => callback(...args), ms, due, repeats });
      return lastId;
    };
  window.setTimeout = setter(false);
  window.setInterval = setter(true);
  window.clearTimeout = (id) => {
    real.clearTimeout.call(window, timers.get(id)?.handle);
    timers.delete(id);
  };
  window.clearInterval = window.clearTimeout;

  window.testClock = {
    skip(ms) {
      skipped += ms;
      const soonestFirst = [...timers].sort(([, one], [, other]) => one.due - other.due);
      for (const [id, timer] of soonestFirst) arm(id, timer);
    },
    /** Makes the next input event seem this much later, and changes nothing else. */
    delayInput(ms) {
      tapsSkipped += ms;
    },
  };
}

/** Adds `seed` to each question for the computer player, on its way to the worker. */
export function seedComputer(seed) {
  const addSeed = (value) => {
    if (!Array.isArray(value) && value?.constructor !== Object) return;
    if ("level" in value && "budgetMs" in value) value.seed ??= seed;
    else Object.values(value).forEach(addSeed);
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    addSeed(message);
    postMessage.call(this, message, ...rest);
  };
}

/** Keeps the site from downloading its offline copy, which takes longer than most tests. */
export function withholdOfflineCopy() {
  if (window.ServiceWorkerContainer) {
    ServiceWorkerContainer.prototype.register = () => new Promise(() => {});
  }
}
