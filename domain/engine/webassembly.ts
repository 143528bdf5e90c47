/** The smallest module that needs what the kernel needs: `(module (type (func (result v128))) (memory 1))`. */
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 5, 3, 1, 0, 1];

let warned = false;

/**
 * False where WebAssembly or its SIMD is missing or forbidden, which it says once on the console. It tries a
 * probe and not the kernel, because a damaged kernel throws the same error as a security policy does.
 */
export function hostRunsWebAssembly(): boolean {
  try {
    return Boolean(new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(PROBE))));
  } catch {
    if (!warned) {
      console.warn(
        'Petri: WebAssembly is blocked or lacks SIMD here, so patterns run up to a hundred times slower. ' +
          "A content security policy allows it with 'wasm-unsafe-eval'.",
      );
    }
    warned = true;
    return false;
  }
}
