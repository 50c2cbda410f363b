// scripts/compile-schemas.ts writes the code behind these declarations.
import type { ValidateFunction } from "ajv";

export const stdioServer: ValidateFunction;
export const remoteServer: ValidateFunction;
export const settings: ValidateFunction;
export const pluginManifest: ValidateFunction;
export const config: ValidateFunction;
export const lockFile: ValidateFunction;
export const baselineFile: ValidateFunction;
export const jsonSchema: ValidateFunction;
