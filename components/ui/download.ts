/** Hands the user a file. `name` may be their own text, so what a file system would refuse is replaced. */
export function download(name: string, extension: string, content: Blob | string): void {
  const link = document.createElement('a');
  link.download = `${
    name
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 80) || 'petri'
  }.${extension}`;
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
