import { dirname, join } from "node:path";
import {
  contactsOf,
  drift,
  groupBy,
  isShared,
  type Lock,
  LOCK_FILE,
  lockText,
  type Outcome,
  resolve,
  safeText,
  toSnapshot,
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

function definedNames(workspace: Workspace, outcomes: readonly Outcome[]): (name: string) => boolean {
  const [{ loadout }] = outcomes as [Outcome];
  const names = new Set(loadout.servers.filter((server) => isShared(server, workspace)).map(({ name }) => name));
  // A file that does not parse tells nothing of which servers are gone.
  const isUnclear = loadout.rejections.some(({ loses }) => !["settings", "setting", "permissions"].includes(loses));
  return (name) => isUnclear || names.has(name);
}

function cachePersonal(answers: readonly Answer[]): void {
  const cached = answers.filter((answer) => {
    const { catalog, contact, workspace } = answer;
    if (catalog && contact.storeFile)
      save(contact.storeFile, lockText(new Map([[contact.server.name, toSnapshot(catalog, contact, workspace)]])));
    return catalog && contact.storeFile;
  });
  if (cached.length > 0)
    print(`Personal servers are cached outside the repository: ${words.listOf(cached.map(nameOf), "and", 8)}.\n`);
}

export async function runSnapshot(args: string[]): Promise<ExitCode> {
  const { values: flags, positionals } = parseFlags(args, FLAGS);
  const root = folderArgument(positionals);
  const workspace = readerForStarting(readOptions(flags, true)).read(root);
  const outcomes = resolve(workspace);
  const contacts = contactsOf(workspace, outcomes).filter(
    (contact) => contact.isShared || (!flags.check && contact.storeFile),
  );
  const hasLock = workspace.lockOf(root).size > 0;
  if (contacts.length === 0) print("No server loads here that needs a snapshot. `loadlint explain` shows why.\n");

  const answers = await askServers(
    contacts.map((contact) => ({ contact, workspace })),
    flags,
  );
  const byLock: Map<string, Answer[]> = groupBy(
    answers.filter(({ contact }) => contact.isShared),
    ({ contact }) => contact.storeFile ?? "",
  );
  if (hasLock && !byLock.has(join(root, LOCK_FILE))) byLock.set(join(root, LOCK_FILE), []);

  let hasDrift = false;
  for (const [file, own] of byLock) {
    const isDefined = dirname(file) === root ? definedNames(workspace, outcomes) : () => true;
    const { lock, changes, isDirty } = updateLock(workspace.lockOf(dirname(file)), own, isDefined);
    if (isDirty && !flags.check) saveInside(workspace.repository, file, lockText(lock));
    const state = flags.check
      ? changes.length > 0
        ? "is out of date"
        : "shows no drift"
      : isDirty
        ? "is written"
        : "is unchanged";
    if (lock.size > 0 || isDirty)
      print(
        `${shownPath(file, process.cwd())} ${state}.\n${changes.map((change) => `  ${safeText(workspace, change)}\n`).join("")}`,
      );
    hasDrift ||= changes.length > 0;
  }
  cachePersonal(answers.filter(({ contact }) => !contact.isShared));

  const failed = answers.filter(({ catalog }) => !catalog).map(nameOf);
  if (failed.length > 0) {
    print(
      `Could not reach ${words.listOf(failed, "and", 8)}; any earlier entry is kept. For a server that cannot be snapshotted, name a file under "catalogs" in loadlint.config.json.\n`,
    );
    return EXIT.couldNotCheck;
  }
  if (answers.length > 0 && (!flags.check || hasDrift))
    print(flags.check ? "Run `loadlint snapshot` to record that.\n" : "Next: `loadlint explain`.\n");
  return flags.check && hasDrift ? EXIT.errors : EXIT.clean;
}
