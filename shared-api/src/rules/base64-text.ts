/** E-mail bodies travel as base64 of their UTF-8 bytes. */
export function toBase64(text: string): string {
  const bytes = new TextEncoder().encode(text);
  let characters = '';
  // A call takes only so many arguments.
  for (let at = 0; at < bytes.length; at += 8192)
    characters += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  return btoa(characters);
}

/** Null when the input is not base64 of UTF-8 text. A NUL is not text, and no message could be stored with one. */
export function fromBase64(encoded: string): string | null {
  try {
    const characters = atob(encoded);
    const bytes = new Uint8Array(characters.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
    return bytes.includes(0) ? null : new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
