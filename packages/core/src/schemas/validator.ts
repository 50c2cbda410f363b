/** The part of ajv's types that is used here, so that the published types need nothing from ajv. */
export interface Validator {
  (value: unknown): boolean;
  errors?: ValidationError[] | null;
}

export interface ValidationError {
  keyword: string;
  /** A JSON pointer. */
  instancePath: string;
  params: object;
}
