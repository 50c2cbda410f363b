#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type * as Command from "../main.ts";
import { codeCacheOf, loadCached } from "./cached-module.ts";

const file = join(__dirname, "command.cjs");
(loadCached(file, require, readFileSync(codeCacheOf(file))).exports as typeof Command).start();
