/** Hands the user a file of exactly this name. */
export function downloadAs(fileName: string, content: Blob | string): void {
  const link = document.createElement('a');
  link.download = fileName;
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Names the file after a title. That may be the user's own text, so only its words are kept. */
export function download(title: string, extension: string, content: Blob | string): void {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['petri'];
  downloadAs(`${words.join('-').slice(0, 80)}.${extension}`, content);
}
