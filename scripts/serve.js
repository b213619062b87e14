// Usage: node scripts/serve.js FOLDER PORT
import { serveFolder } from "./static-server.js";

const [folder, port] = process.argv.slice(2);
const { url } = await serveFolder(folder, Number(port)).catch((error) => {
  if (error.code !== "EADDRINUSE") throw error;
  console.log(`Port ${port} is taken, so another is used.`);
  return serveFolder(folder);
});
console.log(`chainlab is at ${url} (Ctrl+C stops it)`);
