/** What a host said where our script should have spoken, as a sentence for an error. Empty if nothing. */
export function quoted(noise: string): string {
  const text = noise
    .replaceAll(/[\p{Cc}\s]+/gu, ' ')
    .trim()
    .slice(-600);
  return text && `It said: ${JSON.stringify(text)}.`;
}
