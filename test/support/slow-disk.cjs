// Preloaded into a server, this makes LevelDB as slow to open as it is on a busy disk.
const { setTimeout: sleep } = require("node:timers/promises");
const { Level } = require("level");

const open = Level.prototype._open;
Level.prototype._open = async function (options) {
  await sleep(300);
  return open.call(this, options);
};
