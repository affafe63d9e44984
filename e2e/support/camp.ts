import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const project = fileURLToPath(new URL("../..", import.meta.url));
// Each server's folder is beside the cache of converted pictures, because hard links cannot cross file systems.
const scratch = join(project, "node_modules/.cache/camp-e2e");
/** The converted pictures that every server starts with. warm-up.ts fills this folder. */
export const warmCache = join(scratch, "cache");

export interface CampOptions {
  /** The server's environment. It inherits only PATH, so no test can reach a real mail provider. */
  env?: Record<string, string>;
  /** Edits the text of the sample site.yaml. */
  site?: (yaml: string) => string;
  /** More files for the folder of site.yaml, as a map from name to text. */
  files?: Record<string, string>;
  /** Edits a copy of the sample media folder. */
  media?: (dir: string) => void | Promise<void>;
  /** Runs bin/camp. The default binary has development React, which reports hydration errors. */
  production?: boolean;
}

export type Camp = Awaited<ReturnType<typeof launchCamp>>;

/** Creates the owner's folder as a copy of the sample, and applies the options' edits to it. */
async function writeOwnerFolder(binary: string, folder: string, options: CampOptions) {
  execFileSync(binary, ["init", folder]);
  for (const [name, text] of Object.entries(options.files ?? {})) fs.writeFileSync(join(folder, name), text);
  if (options.site) {
    const siteFile = join(folder, "site.yaml");
    fs.writeFileSync(siteFile, options.site(fs.readFileSync(siteFile, "utf8")));
  }
  if (options.media) {
    const mediaDir = join(folder, "media");
    // With this modification time, a copy of a sample file can use the pictures that were converted for the original.
    for (const file of filesIn(mediaDir)) fs.utimesSync(file, 1e9, 1e9);
    await options.media(mediaDir);
  }
}

/** Starts the real binary on a free port with a data folder of its own. */
export async function launchCamp(options: CampOptions = {}) {
  const binary = join(project, options.production ? "bin/camp" : "bin/camp-development");
  if (!fs.existsSync(binary)) throw new Error(`${binary} is missing: "make test-browser" builds it`);
  fs.mkdirSync(scratch, { recursive: true });
  const dir = fs.mkdtempSync(join(scratch, "server-"));
  const dataDir = join(dir, "data");
  const siteFile = join(dir, "own/site.yaml");
  const mediaDir = join(dir, "own/media");

  const hasTexts = options.site || options.files;
  if (hasTexts || options.media) await writeOwnerFolder(binary, join(dir, "own"), options);
  const env = {
    PATH: process.env.PATH,
    ADDR: "127.0.0.1:0",
    DATA_DIR: dataDir,
    ENQUIRIES_PER_HOUR: "0",
    ...(hasTexts && { SITE_FILE: siteFile }),
    ...(options.media && { MEDIA_DIR: mediaDir }),
    ...options.env,
  };

  linkFiles(warmCache, join(dataDir, "cache"));
  if (options.media) linkFiles(join(warmCache, "sample"), join(dataDir, "cache/own"));
  const log: string[] = [];
  let server = spawn(binary, ["serve"], { env });
  const addr = await waitForAddress(server, log);

  return {
    url: `http://${addr}`,
    dataDir,
    siteFile,
    mediaDir,
    /** The lines that the server has logged so far. */
    log,
    /** Runs another command on this server's data and returns its output. */
    run: (...args: string[]) => execFileSync(binary, args, { env, encoding: "utf8" }),
    /** Stops the server and starts it again on the same port and data. */
    async restart() {
      await terminate(server);
      server = spawn(binary, ["serve"], { env: { ...env, ADDR: addr } });
      await waitForAddress(server, log);
    },
    async stop() {
      await terminate(server);
      linkFiles(join(dataDir, "cache"), warmCache);
      fs.rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

/** Collects the server's output in log, and resolves to the address that the server listens on. */
function waitForAddress(server: ChildProcessWithoutNullStreams, log: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    for (const input of [server.stdout, server.stderr]) {
      createInterface({ input }).on("line", (line) => {
        log.push(line);
        if (line.includes('"msg":"listening"')) resolve(JSON.parse(line).addr);
      });
    }
    server.on("error", reject);
    server.on("close", () => reject(new Error(`the server ended before it listened:\n${log.join("\n")}`)));
  });
}

async function terminate(server: ChildProcessWithoutNullStreams) {
  if (server.exitCode !== null || server.signalCode !== null) return;
  server.kill();
  await once(server, "exit");
}

function filesIn(dir: string): string[] {
  if (!fs.existsSync(dir)) return [];
  return fs.readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const path = join(dir, entry.name);
    if (!entry.isDirectory()) return [path];
    // A server keeps unfinished files in folders whose names start with tmp-.
    return entry.name.startsWith("tmp-") ? [] : filesIn(path);
  });
}

/** Hard-links each file. Servers cannot share one cache, because each removes the files that its media do not need. */
function linkFiles(from: string, to: string) {
  for (const file of filesIn(from)) {
    const target = join(to, relative(from, file));
    fs.mkdirSync(dirname(target), { recursive: true });
    try {
      fs.linkSync(file, target);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}
