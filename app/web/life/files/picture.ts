import { create } from 'zustand';
import { excerpt, msg, problem } from '../../../../domain/text/index.ts';
import { showProblem, type LifeStore } from '../../../../hooks/store/index.ts';
import { showDialog } from '../common/dialogs.ts';

export interface Picture {
  readonly name: string;
  readonly image: HTMLImageElement;
}

/** The picture that is being turned into cells. Without one, the dialog asks for a text. */
export const usePicture = create<Picture | null>(() => null);

/** Opens the dialog that turns this file into cells. */
export async function openPicture(store: LifeStore, file: File): Promise<void> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    usePicture.setState({ name: file.name.replace(/\.\w+$/, ''), image }, true);
    showDialog('tracing');
  } catch {
    showDialog(null);
    const text = msg('The browser cannot read the picture {name}. Save it as PNG or JPEG, and try again.', {
      name: excerpt(file.name),
    });
    showProblem(store, problem(text));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
