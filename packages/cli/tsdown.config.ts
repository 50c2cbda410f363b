import { defineConfig } from "tsdown";
import { base } from "../../scripts/bundling.ts";

export default defineConfig({ ...base, entry: "src/bin.ts" });
