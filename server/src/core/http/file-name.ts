/** A file's name in any script, for Content-Disposition (RFC 8187). Half a character pair cannot be encoded. */
export function fileNameParameter(name: string): string {
  const encoded = encodeURIComponent(name.replace(/\p{Cs}/gu, ''));
  return `filename*=UTF-8''${encoded.replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}`;
}
