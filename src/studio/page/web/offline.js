// Has the browser keep the whole site, and tells the user when it has a newer one.

import { button, byId } from "../dom.js";
import { until } from "../feed.js";
import { allSent } from "../saving.js";

export async function keepForOffline() {
  // A browser allows this only on a secure site.
  if (!("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  if (workers.controller) workers.addEventListener("controllerchange", offerToReload, { once: true });
  // Until the program has loaded, it needs all of the connection. After that it need not be fetched again.
  else await until(({ revision }) => revision !== null);
  // Where the browser refuses, the page still works while it is online.
  const registration = await workers.register("service-worker.js").catch(() => null);
  await registration?.update().catch(() => null);
}

function offerToReload() {
  const reload = async () => {
    await allSent();
    location.reload();
  };
  const attributes = { id: "update", title: "Your books stay as they are" };
  byId("activity", HTMLElement).after(button(attributes, reload, "Load the new version"));
}
