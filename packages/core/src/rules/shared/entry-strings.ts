import { basename } from "node:path/win32";
import { perObject } from "../../collections.ts";
import { below } from "../../documents/document.ts";
import type { Loadout, Server } from "../../loadout/loadout.ts";
import { type PlacedString, stringsAt } from "../../secrets/strings.ts";

export interface EntryString extends PlacedString {
  server: Server;
  field: string;
  /** A shell gets it, and does its own expanding. */
  isShellText: boolean;
}

const SHELL = /^(sh|bash|zsh|dash|fish|cmd|powershell|pwsh|wsl|ssh)(\.exe)?$/i;

function stringsOf(server: Server): EntryString[] {
  const { entry, place } = server;
  if (!entry) return [];
  const usesShell = entry.type === "stdio" && [entry.command, ...entry.args].some((part) => SHELL.test(basename(part)));
  return (entry.type === "stdio" ? ["command", "args", "env"] : ["url", "headers"]).flatMap((field) =>
    stringsAt(below(place, field)).map((found) => ({
      ...found,
      server,
      field,
      isShellText: usesShell && field === "args",
    })),
  );
}

/** The strings in which Claude Code expands variables, of every server that is meant to run. */
export const entryStrings: (loadout: Loadout) => EntryString[] = perObject(({ servers }) =>
  servers
    .filter(({ status }) => status === "loaded" || status === "failed" || status === "subagent")
    .flatMap(stringsOf),
);
