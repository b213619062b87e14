/**
 * Installs the service worker that `make dist` names in the page. `make serve` names none, so edits show at once.
 * Call it once the page has loaded: Firefox can drop the requests in flight when a new deployment takes over.
 * @param {() => void} onUpdate Called when a newer deployment has been cached whole.
 */
export function workOffline(onUpdate) {
  const script = document.querySelector("meta[name=service-worker]")?.getAttribute("content");
  if (!script || !("serviceWorker" in navigator)) return;
  if (navigator.serviceWorker.controller) navigator.serviceWorker.addEventListener("controllerchange", onUpdate);
  // Where service workers are blocked the page still works, online.
  navigator.serviceWorker
    .register(script)
    .then(adoptUpdates)
    .catch(() => {});
}

/** @param {ServiceWorkerRegistration} registration */
function adoptUpdates(registration) {
  function adopt() {
    const newest = registration.installing ?? registration.waiting;
    if (newest?.state === "installed") newest.postMessage("take over");
    else newest?.addEventListener("statechange", adopt, { once: true });
  }
  registration.addEventListener("updatefound", adopt);
  adopt();
  return registration.update();
}
