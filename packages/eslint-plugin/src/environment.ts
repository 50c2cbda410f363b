export function configFile(): string | undefined {
  const { LOADLINT_CONFIG } = process.env;
  return LOADLINT_CONFIG === "" ? undefined : LOADLINT_CONFIG;
}
