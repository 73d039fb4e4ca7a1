import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const PATH = "/schools/east%20side/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The plainest of web hosts, which serves a folder under a path. It knows nothing of WebAssembly. */
export class WebHost {
  /** What was asked for and is not there. */
  readonly missed: string[] = [];
  private readonly server = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, "http://localhost");
    const name = pathname.startsWith(PATH) ? pathname.slice(PATH.length) || "index.html" : "outside";
    const bytes = await readFile(join(this.folder, name)).catch(() => undefined);
    if (!bytes) {
      this.missed.push(pathname);
    }
    response.writeHead(bytes ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(bytes);
  });

  constructor(public folder: string) {}

  /** Gives the folder's address. */
  async start(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${PATH}`;
  }

  stop(): void {
    this.server.closeAllConnections();
    this.server.close();
  }
}
