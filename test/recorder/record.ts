import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { parseJsonLines, toJsonLines, type Question, type Result } from "../conformance/case.ts";
import { installedBuild } from "./builds.ts";
import { SANDBOX } from "./inside/paths.ts";
import { sandboxKit } from "./kit.ts";

/** An empty root with the system's programs and a loopback-only network. */
const ISOLATION = [
  ["--unshare-net", "--unshare-pid", "--unshare-ipc", "--die-with-parent", "--clearenv"],
  ["--proc", "/proc", "--dev", "/dev", "--dir", "/etc", "--dir", "/tmp"],
  ["/usr/bin", "/usr/lib", "/usr/share"].flatMap((folder) => ["--ro-bind", folder, folder]),
  ["--ro-bind-try", "/usr/lib64", "/usr/lib64"],
  ["bin", "lib", "lib64"].flatMap((folder) => ["--symlink", `usr/${folder}`, `/${folder}`]),
].flat();

/**
 * What one release of Claude Code does with each case, in the cases' order. Needs Linux and bubblewrap.
 * The program sees none of your files, reaches only a mock and needs no account.
 */
export async function record(release: string, cases: readonly Question[]): Promise<Result[]> {
  const [program, kit] = await Promise.all([installedBuild(release), sandboxKit()]);
  const mounts = [
    ["--ro-bind", process.execPath, SANDBOX.node],
    ["--ro-bind", program, SANDBOX.claude],
    ["--ro-bind", kit, SANDBOX.kit],
  ].flat();
  const sandbox = spawn("bwrap", [...ISOLATION, ...mounts, SANDBOX.node, `${SANDBOX.kit}/main.mjs`], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  sandbox.stdin.end(toJsonLines(cases));
  const [output] = await Promise.all([text(sandbox.stdout), once(sandbox, "close")]);
  const results = parseJsonLines<Result>(output);
  const unanswered = cases[results.length];
  if (unanswered) throw new Error(`The sandbox stopped at "${unanswered.id}" on ${release}.`);
  return results;
}
