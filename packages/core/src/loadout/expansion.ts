import { join } from "node:path";
import { below, type Place } from "../documents/document.ts";
import { type JsonPath, valueAt } from "../documents/json.ts";
import type { Release } from "../releases/release.ts";
import { userDirOf } from "../workspace/machine.ts";
import type { Plugin, SettingsScope, Workspace } from "../workspace/workspace.ts";
import { isGuardedCredential } from "./credentials.ts";
import type { Entry } from "./entry.ts";
import type { Server } from "./loadout.ts";
import type { Settings } from "./settings.ts";

/** `${NAME}` and `${NAME:-default}`, the only forms that Claude Code expands. */
const REFERENCE = /\$\{([A-Za-z_]\w*|user_config\.[\w-]+)(?::-([^}]{0,4096}))?\}/g;

export const PLUGIN_VARIABLES: readonly string[] = ["CLAUDE_PLUGIN_ROOT", "CLAUDE_PLUGIN_DATA"];

export const withoutReferences = (text: string, standIn = ""): string => text.replace(REFERENCE, standIn);

/** Expands variables as Claude Code does. */
export class Expander {
  readonly #workspace: Workspace;
  readonly #settings: Settings;
  readonly #release: Release;

  constructor(workspace: Workspace, settings: Settings, release: Release) {
    this.#workspace = workspace;
    this.#settings = settings;
    this.#release = release;
  }

  /** Without the user's environment, a variable that has no value here may have one there. */
  get seesMachine(): boolean {
    return this.#workspace.machine !== undefined;
  }

  text(text: string): string {
    return text.replace(
      REFERENCE,
      (written, name: string, fallback?: string) => this.#variable(name) ?? fallback ?? written,
    );
  }

  entry(entry: Entry, place: Place, plugin: Plugin | undefined): Pick<Server, "expanded" | "unexpanded"> {
    const unexpanded: Server["unexpanded"][number][] = [];
    const expand = (text: string, ...path: JsonPath): string =>
      text.replace(REFERENCE, (written, name: string, fallback?: string) => {
        const isBlanked =
          entry.type !== "stdio" && isGuardedCredential(name) && this.#release.has("credentialsBlanked");
        const value = (plugin && this.#pluginValue(plugin, name)) ?? this.#variable(name) ?? fallback;
        if (isBlanked || value === undefined) {
          unexpanded.push({ name, place: below(place, ...path), why: isBlanked ? "credential" : "unset" });
        }
        return isBlanked ? "" : (value ?? written);
      });
    const expandMap = (map: Readonly<Record<string, string>>, key: string): Record<string, string> =>
      Object.fromEntries(Object.entries(map).map(([name, value]) => [name, expand(value, key, name)]));

    const expanded: Entry =
      entry.type === "stdio"
        ? {
            ...entry,
            command: expand(entry.command, "command"),
            args: entry.args.map((arg, index) => expand(arg, "args", index)),
            env: expandMap(entry.env, "env"),
          }
        : { ...entry, url: expand(entry.url, "url"), headers: expandMap(entry.headers, "headers") };
    return { expanded, unexpanded };
  }

  #variable(name: string): string | undefined {
    const reachesServers = (scope: SettingsScope): boolean =>
      (scope !== "project" && scope !== "local") || this.#release.has("projectEnvReachesServers");
    return this.#settings.variable(name, reachesServers)?.value;
  }

  #pluginValue(plugin: Plugin, name: string): string | undefined {
    const { machine, root } = this.#workspace;
    if (name === "CLAUDE_PLUGIN_ROOT") return plugin.root;
    if (name === "CLAUDE_PROJECT_DIR") return root;
    const id = plugin.id ?? `${plugin.name}@inline`;
    if (name === "CLAUDE_PLUGIN_DATA")
      return join(machine ? userDirOf(machine) : "~/.claude", "plugins", "data", id.replace(/[^\w-]/g, "-"));
    if (!name.startsWith("user_config.")) return undefined;
    const key = name.slice("user_config.".length);
    const saved = this.#settings.strongest("pluginConfigs", id, "options", key)?.place;
    const value = saved
      ? valueAt(saved.document.value, saved.path)
      : valueAt(plugin.manifest?.value, ["userConfig", key, "default"]);
    return typeof value === "string" ? value : JSON.stringify(value);
  }
}
