import { join } from "node:path";
import { below } from "../documents/document.ts";
import type { JsonPath } from "../documents/json.ts";
import type { Release } from "../releases/release.ts";
import { userDirOf } from "../workspace/machine.ts";
import type { Plugin, ServerScope, SettingsScope, Workspace } from "../workspace/workspace.ts";
import { resolveConnection } from "./connection.ts";
import { isGuardedCredential } from "./credentials.ts";
import type { Entry } from "./entry.ts";
import type { Server, Unexpanded } from "./loadout.ts";
import { type Lookup, OPTION_PREFIX, optionValue } from "./plugin-options.ts";
import { pluginId } from "./plugins.ts";
import type { Settings } from "./settings.ts";

/** `${NAME}` and `${NAME:-default}`, the only forms that Claude Code expands. */
const REFERENCE = /\$\{([A-Za-z_]\w*|user_config\.[\w-]+)(?::-([^}]*))?\}/g;

type Replacer = (written: string, name: string, fallback?: string) => string;

/** Stops at the last `}`, so that no search for one runs to the end of the text in vain. */
function replaceReferences(text: string, replacer: Replacer): string {
  const end = text.lastIndexOf("}") + 1;
  return end === 0 ? text : text.slice(0, end).replace(REFERENCE, replacer) + text.slice(end);
}

export const withoutReferences = (text: string, standIn = ""): string => replaceReferences(text, () => standIn);

const isOutsideProject = (scope: SettingsScope): boolean => scope !== "project" && scope !== "local";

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

  /** Whether a server's command or URL holds a variable whose value loadlint cannot see. */
  isLaunchUnknown({ unexpanded, place: entry }: Server): boolean {
    return unexpanded.some(
      ({ name, place, why }) =>
        why === "unset" &&
        (!this.#workspace.machine || name.startsWith(OPTION_PREFIX)) &&
        !["env", "headers"].includes(String(place.path[entry.path.length])),
    );
  }

  text(text: string): string {
    return replaceReferences(text, (written, name, fallback) => this.#variable(name) ?? fallback ?? written);
  }

  entry(entry: Entry, server: Server): Pick<Server, "expanded" | "unexpanded"> {
    const unexpanded: Unexpanded[] = [];
    // Headers alone are expanded once more on connecting, and so also in a subagent.
    const isLiteral = ([field]: JsonPath): boolean => server.scope === "subagent" && field !== "headers";
    const expand = (text: string, ...path: JsonPath): string =>
      replaceReferences(text, (written, name, fallback) => {
        const { value, why } = isLiteral(path)
          ? ({ why: "subagent" } satisfies Lookup)
          : this.#lookUp(name, fallback, server);
        if (why) unexpanded.push({ name, place: below(server.place, ...path), why });
        return value ?? written;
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

  #lookUp(name: string, fallback: string | undefined, { scope, entry, plugin }: Server): Lookup {
    if (entry?.type !== "stdio" && isGuardedCredential(name) && this.#release.has("credentialsBlanked")) {
      return { value: "", why: "credential" };
    }
    // A plugin's own variables are put in first, and only where they are written without a default.
    const own = fallback === undefined ? plugin : undefined;
    if (own && name.startsWith(OPTION_PREFIX))
      return optionValue(own, name.slice(OPTION_PREFIX.length), this.#workspace, this.#settings);
    const value = (own && this.#pluginPath(own, name)) ?? this.#variable(name, scope) ?? fallback;
    return value === undefined ? { why: this.#settings.variable(name) ? "late" : "unset" } : { value };
  }

  /** Whether the project's `env` is in force by the time that a scope's servers are read. */
  #seesProjectEnv(scope: ServerScope | undefined): boolean {
    if (scope === "managed") return false;
    const { provider, gateway } = resolveConnection(this.#settings, this.#workspace.config, isOutsideProject);
    const isDirect = provider === "anthropic" && !gateway;
    const release = this.#release;
    if (scope === "plugin")
      return isDirect || release.has("pluginsAwaitProjectEnv") || !release.has("pluginsReadEarly");
    return isDirect && release.has("projectEnvReachesServers");
  }

  #variable(name: string, server?: ServerScope): string | undefined {
    return this.#settings.variable(name, (scope) => isOutsideProject(scope) || this.#seesProjectEnv(server))?.value;
  }

  #pluginPath(plugin: Plugin, name: string): string | undefined {
    const { machine, root } = this.#workspace;
    if (name === "CLAUDE_PLUGIN_ROOT") return plugin.root;
    if (name === "CLAUDE_PROJECT_DIR") return this.#release.has("pluginProjectDir") ? root : undefined;
    if (name !== "CLAUDE_PLUGIN_DATA") return undefined;
    return join(
      machine ? userDirOf(machine) : "~/.claude",
      "plugins",
      "data",
      pluginId(plugin).replace(/[^\w-]/g, "-"),
    );
  }
}
