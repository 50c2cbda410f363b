import { type Catalog, contactsOf, lint, type ReadOptions, resolve, toSnapshot, WorkspaceReader } from "@loadlint/core";
import type { ProjectFlags } from "../flags.ts";
import { askServers } from "./ask-servers.ts";

/** Starting a server needs the shell's variables even when the machine's files are not read. */
export const readerForStarting = (options: ReadOptions): WorkspaceReader =>
  new WorkspaceReader({ ...options, env: { ...process.env } });

/** Asks the servers of some projects now, and writes nothing. */
export async function liveCatalogs(
  roots: readonly string[],
  options: ReadOptions,
  flags: ProjectFlags,
): Promise<Map<string, Catalog>> {
  const reader = readerForStarting(options);
  const requests = roots
    .map((root) => reader.read(root))
    .flatMap((workspace) => contactsOf(workspace, resolve(workspace)).map((contact) => ({ contact, workspace })));
  const distinct = [...new Map(requests.map((request) => [request.contact.server.id, request])).values()];
  const answers = await askServers(distinct, flags);
  return new Map(
    answers.flatMap(({ catalog, contact, workspace }) =>
      catalog ? [[contact.server.id, toSnapshot(catalog, contact, workspace)] as const] : [],
    ),
  );
}

export function liveCatalogsUnder(
  paths: readonly string[],
  options: ReadOptions,
  flags: ProjectFlags,
): Promise<Map<string, Catalog>> {
  const { projects } = lint(paths, { ...options, only: new Map() });
  return liveCatalogs(
    projects.map(({ root }) => root),
    options,
    flags,
  );
}
