// Linux carries getrusage's peak over from the parent process, so this reads the process's own where it can.
const { existsSync, readFileSync, writeSync } = require("node:fs");

process.on("exit", () => {
  const own = existsSync("/proc/self/status") && /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
  writeSync(2, `peak-kb ${own || process.resourceUsage().maxRSS}\n`);
});
