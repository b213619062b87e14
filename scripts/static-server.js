import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder on the loopback address, as a plain static host would.
 * @param {string} folder
 * @param {number} [port] Any free port when left out.
 */
export async function serveFolder(folder, port = 0) {
  const server = createServer(sirv(folder, { dev: true }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
