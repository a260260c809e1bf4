/** A fault in what the caller supplied. Its message names the cause and is fit to show to a user. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Input past one of the stated limits. */
export class LimitError extends InputError {
  override name = 'LimitError';
}
