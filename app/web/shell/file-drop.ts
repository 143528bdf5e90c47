/** Takes the first file of those that are dropped anywhere on the page. */
export function onFileDrop(take: (file: File) => void, signal?: AbortSignal): void {
  const drop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  };
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
  addEventListener('drop', drop, { signal });
}
