// Starts the bundle that the worker is named for.
const thread = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));

thread.importScripts(`./${thread.name}.js`);
/* global wasm_bindgen */
// @ts-expect-error The script above declares it.
wasm_bindgen({ module_or_path: `./${thread.name}_bg.wasm` }).catch((/** @type {unknown} */ error) => {
  // The page hears of a thrown error, but not of a rejected promise.
  setTimeout(() => {
    throw error;
  });
});
