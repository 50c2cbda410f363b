export type { Catalog } from "./catalogs/catalog.ts";
export { inMemory } from "./files/memory.ts";
export type { Loadout, Server } from "./loadout/loadout.ts";
export { resolve } from "./loadout/resolve.ts";
export type { ReadOptions } from "./workspace/options.ts";
export { WorkspaceReader } from "./workspace/workspace-reader.ts";
