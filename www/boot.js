// Starts the page, and keeps it available offline.

/** @param {string} id The sentence to show in place of the page. */
function fail(id) {
  document.getElementById(id)?.removeAttribute("hidden");
}

/** A new build waits until the user asks for it, so that a page never changes under them. */
async function keepOffline() {
  const registration = await navigator.serviceWorker.register("./sw.js");
  const offer = () => {
    const isUpdate = registration.waiting !== null && registration.active !== null;
    document.documentElement.classList.toggle("has-update", isUpdate);
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
  addEventListener("leekodds-update", () => {
    // Another tab may have taken the update already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  });
}

async function start() {
  if (typeof WebAssembly !== "object") return fail("no-wasm");
  try {
    /** @type {{ default: () => Promise<unknown> }} */
    const page = await import(new URL("page.js", import.meta.url).href);
    await page.default();
  } catch (error) {
    // A browser without WebAssembly's SIMD refuses to compile the page.
    return fail(error instanceof WebAssembly.CompileError ? "no-wasm" : "no-download");
  }
  // Plain HTTP hosts and some private windows allow no service worker; the page works without.
  setTimeout(() => keepOffline().catch(() => {}), 1000);
}

await start();
