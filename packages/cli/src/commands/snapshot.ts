import { dirname, join } from "node:path";
import {
  contactsOf,
  disk,
  drift,
  findProjects,
  groupBy,
  isShared,
  type Lock,
  LOCK_FILE,
  lockText,
  type Loadout,
  resolve,
  safeText,
  toSnapshot,
  valueOf,
  words,
  type Workspace,
} from "@loadlint/core";
import { EXIT, type ExitCode } from "../exit-codes.ts";
import { folderArgument, parseFlags, PROJECT_FLAGS, readOptions } from "../flags.ts";
import { type Answer, askServers, nameOf } from "../live/ask-servers.ts";
import { readerForStarting } from "../live/live-catalogs.ts";
import { save, saveInside } from "../save.ts";
import { print } from "../terminal/output.ts";
import { shownPath } from "../terminal/paths.ts";

const FLAGS = { ...PROJECT_FLAGS, check: { type: "boolean" } } as const;

interface LockUpdate {
  lock: Lock;
  changes: string[];
  /** The file would differ, if only in what is no drift. */
  isDirty: boolean;
}

/** A server that failed, or that is defined but not loaded on this machine, keeps its earlier entry. */
function updateLock(earlier: Lock, answers: readonly Answer[], isDefined: (name: string) => boolean): LockUpdate {
  const lock = new Map([...earlier].filter(([name]) => isDefined(name)));
  const changes = [...earlier.keys()].filter((name) => !lock.has(name)).map((name) => `${name}: no longer defined`);
  for (const { catalog, contact, workspace } of answers) {
    const { name } = contact.server;
    const before = earlier.get(name);
    const now = catalog && toSnapshot(catalog, contact, workspace, before);
    const change = now && drift(before, now);
    if (change) changes.push(`${name}: ${change}`);
    // Keeping an equal entry as it is spares the diff a server that lists its tools in random order.
    if (now) lock.set(name, before && !change ? { ...before, slowStart: now.slowStart } : now);
  }
  return { lock, changes, isDirty: lockText(lock) !== lockText(earlier) };
}

/** The names of the project's servers, or nothing while a faulty file hides which of them are gone. */
function definedNames(workspace: Workspace, { servers, rejections }: Loadout): Set<string> | undefined {
  const hasNoMap = workspace.serverSources.some(
    ({ scope, place }) => scope === "project" && valueOf(place) === undefined,
  );
  if (hasNoMap || rejections.some(({ loses }) => loses === "servers" || loses === "plugin" || loses === "subagent"))
    return undefined;
  return new Set(servers.filter((server) => isShared(server, workspace)).map(({ name }) => name));
}

function stateOf({ changes, isDirty }: LockUpdate, isCheck: boolean): string {
  if (isCheck) return changes.length > 0 ? "is out of date" : "shows no drift";
  return isDirty ? "is written" : "is unchanged";
}

/** Updates or checks each lock file, and returns whether any had drifted. */
function settleLocks(
  workspace: Workspace,
  answers: readonly Answer[],
  defined: Set<string> | undefined,
  isCheck: boolean,
): boolean {
  const { root, repository } = workspace;
  const byFolder: Map<string, Answer[]> = groupBy(answers, ({ contact }) => dirname(contact.storeFile ?? root));
  if (defined && !byFolder.has(root) && workspace.lockOf(root).size > 0) byFolder.set(root, []);
  let hasDrift = false;
  for (const [folder, own] of byFolder) {
    const file = join(folder, LOCK_FILE);
    const update = updateLock(workspace.lockOf(folder), own, (name) => folder !== root || (defined?.has(name) ?? true));
    const { lock, changes, isDirty } = update;
    if (isDirty && !isCheck) saveInside(repository, file, lockText(lock));
    const asked = new Set(own.map(({ contact }) => contact.server.name));
    const unasked = [...lock.keys()]
      .filter((name) => !asked.has(name))
      .map((name) => `${name}: not asked, since it does not load here`);
    const lines = [...changes, ...unasked].map((line) => `  ${safeText(workspace, line)}\n`);
    if (lock.size > 0 || isDirty)
      print(`${shownPath(file, process.cwd())} ${stateOf(update, isCheck)}.\n${lines.join("")}`);
    hasDrift ||= changes.length > 0;
  }
  return hasDrift;
}

function cachePersonal(answers: readonly Answer[]): void {
  for (const { catalog, contact, workspace } of answers) {
    const snapshot = catalog && toSnapshot(catalog, contact, workspace);
    if (snapshot && contact.storeFile) save(contact.storeFile, lockText(new Map([[contact.server.name, snapshot]])));
  }
  const names = answers.filter(({ catalog }) => catalog).map(nameOf);
  if (names.length > 0)
    print(`Personal servers are cached outside the repository: ${words.listOf(names, "and", 8)}.\n`);
}

/** Why the project's servers were not all recorded, if they were not. */
function shortfall(
  workspace: Workspace,
  answers: readonly Answer[],
  defined: Set<string> | undefined,
): string | undefined {
  const failed = answers.filter(({ catalog }) => !catalog);
  const shared = failed.filter(({ contact }) => contact.isShared).map(nameOf);
  if (shared.length > 0) {
    return `Could not reach ${words.listOf(shared, "and", 8)}; any earlier entry is kept. For a server that cannot be snapshotted, name a file under "catalogs" in loadlint.config.json.`;
  }
  if (!defined)
    return "A fault in a file hides some servers, so their entries are kept as they are. `loadlint` shows it.";
  if (answers.length > 0) return failed.length === answers.length ? "No server answered." : undefined;
  const below = findProjects(disk, workspace.root, () => undefined).filter((folder) => folder !== workspace.root);
  const names = words.listOf(below.map((folder) => shownPath(folder, process.cwd())));
  return below.length > 0 && defined.size === 0
    ? `A snapshot covers one project, and this folder has no servers of its own. Name one of those below: ${names}.`
    : undefined;
}

export async function runSnapshot(args: string[]): Promise<ExitCode> {
  const { values: flags, positionals } = parseFlags(args, FLAGS);
  const isCheck = flags.check === true;
  const workspace = readerForStarting(readOptions(flags, true)).read(folderArgument(positionals));
  const outcomes = resolve(workspace);
  const contacts = contactsOf(workspace, outcomes).filter(
    (contact) => contact.isShared || (!isCheck && contact.storeFile),
  );
  const answers = await askServers(
    contacts.map((contact) => ({ contact, workspace })),
    flags,
  );

  const defined = definedNames(workspace, outcomes[0].loadout);
  const hasDrift = settleLocks(
    workspace,
    answers.filter(({ contact }) => contact.isShared),
    defined,
    isCheck,
  );
  cachePersonal(answers.filter(({ contact }) => !contact.isShared));

  const problem = shortfall(workspace, answers, defined);
  if (problem) print(`${problem}\n`);
  else if (isCheck && hasDrift) print("Run `loadlint snapshot` to record that.\n");
  else if (answers.length === 0) print("No server loads here that needs a snapshot. `loadlint explain` shows why.\n");
  else if (!isCheck) print("Next: `loadlint explain`.\n");
  return problem ? EXIT.couldNotCheck : isCheck && hasDrift ? EXIT.errors : EXIT.clean;
}
