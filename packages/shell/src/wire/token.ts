/** A word that no output holds by chance, and that is safe in any shell and file name. */
export function randomToken(): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(10))).toString('hex');
}
