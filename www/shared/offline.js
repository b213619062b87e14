/**
 * Installs the service worker that `make dist` names in the page. `make serve` names none, so edits show at once.
 * @param {() => void} onUpdate Called when a newer deployment has been cached whole.
 */
export function workOffline(onUpdate) {
  const script = document.querySelector("meta[name=service-worker]")?.getAttribute("content");
  if (!script || !("serviceWorker" in navigator)) return;
  if (navigator.serviceWorker.controller) navigator.serviceWorker.addEventListener("controllerchange", onUpdate);
  // Where service workers are blocked the page still works, online.
  navigator.serviceWorker
    .register(script)
    .then((registration) => registration.update())
    .catch(() => {});
}
