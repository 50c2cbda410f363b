/** Bad input that stops a check. Its message is for the user and names the cause. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}
