/** Asks for a file. A pattern may have any extension, since its format is told by its content. */
export function pickFile(take: (file: File) => void, accept = ''): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, hidden: true });
  // Safari forgets an input that is not in the document.
  document.body.append(input);
  input.oncancel = input.onchange = () => {
    if (input.files?.[0]) take(input.files[0]);
    input.remove();
  };
  input.click();
}
