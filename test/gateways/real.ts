// npx tsx test/gateways/real.ts [NAME]
// Probes real gateways in front of the mock, and exits 1 if a verdict differs from what reached the mock.
// Needs Linux and bubblewrap, and micromamba for LiteLLM.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "tsdown";
import { GATEWAYS, type RealGateway } from "./real-gateways.ts";

function installed(gateway: RealGateway): string {
  const folder = join(tmpdir(), "loadlint-gateways", `${gateway.name.replace(/\W+/g, "")}-${gateway.version}`);
  const marker = join(folder, "installed");
  if (existsSync(marker)) return folder;
  rmSync(folder, { recursive: true, force: true });
  const [command = "", ...args] = gateway.install(folder);
  execFileSync(command, args, { stdio: ["ignore", "ignore", "inherit"] });
  writeFileSync(marker, "");
  return folder;
}

/** The gateway sees the system's programs, its own files and a loopback-only network. */
function agreesInSandbox(gateway: RealGateway, bundle: string): boolean {
  const folder = installed(gateway);
  const readable = ["/usr", "/bin", "/lib", "/lib64", process.execPath, folder, bundle];
  const args = [
    "--unshare-net --unshare-pid --unshare-ipc --die-with-parent --clearenv --proc /proc --dev /dev --dir /tmp".split(
      " ",
    ),
    readable.flatMap((path) => ["--ro-bind-try", path, path]),
    [process.execPath, join(bundle, "real-sandboxed.mjs"), gateway.name, folder],
  ].flat();
  const { status, error } = spawnSync("bwrap", args, { stdio: "inherit" });
  if (error) throw error;
  return status === 0;
}

const [wanted = ""] = process.argv.slice(2);
const gateways = GATEWAYS.filter(({ name }) => name.includes(wanted));
if (gateways.length === 0) throw new Error(`Name one of ${GATEWAYS.map(({ name }) => name).join(", ")}.`);

const outDir = mkdtempSync(join(tmpdir(), "loadlint-probe-"));
try {
  const entry = ["real-sandboxed.ts"];
  await build({ config: false, cwd: import.meta.dirname, entry, outDir, dts: false, logLevel: "error" });
  for (const gateway of gateways) if (!agreesInSandbox(gateway, outDir)) process.exitCode = 1;
} finally {
  rmSync(outDir, { recursive: true, force: true });
}
