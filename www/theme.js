// Marks the page as light or dark before its first paint, and follows the system until the user chooses.
const system = matchMedia("(prefers-color-scheme: dark)");

/** @returns {string | null} */
function chosen() {
  try {
    return localStorage.getItem("leekodds/1/theme");
  } catch {
    return null;
  }
}

function mark() {
  document.documentElement.dataset.theme = chosen() ?? (system.matches ? "dark" : "light");
  dispatchEvent(new Event("leekodds-theme"));
}

system.addEventListener("change", mark);
mark();
