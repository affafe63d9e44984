// This benchmark compares how many requests for the home page camp and nginx answer in one CPU second. It also reports
// camp's memory.
import { type ChildProcess, execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { twoFreePorts } from "../e2e/support/ports.ts";
import { interleaved, median, type Part, report, round } from "./report.ts";

const accept = "gzip, deflate, br, zstd";

/** Requests the home page, and retries while the server is still starting. */
async function fetchHome(port: number, tries = 100): Promise<IncomingMessage> {
  try {
    const request = get({ host: "127.0.0.1", port, headers: { "accept-encoding": accept } });
    const [response] = await once(request, "response");
    return response;
  } catch (error) {
    if (tries === 0) throw error;
    await setTimeout(50);
    return fetchHome(port, tries - 1);
  }
}

/**
 * Returns a configuration in which one nginx process serves the same bytes and headers as camp. It keeps the file open
 * and logs nothing.
 */
function nginxConfig(dir: string, port: number, response: IncomingMessage): string {
  const setByNginx = ["date", "connection", "content-length", "content-type"];
  const headers = Object.entries(response.headers).filter(([name]) => !setByNginx.includes(name));
  const addHeaders = headers.map(([name, value]) => `add_header ${name} ${JSON.stringify(value)};`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${dir};`);
  return `daemon off; master_process off; pid ${dir}/pid; events {}
    http {
      access_log off; etag off; open_file_cache max=10; keepalive_requests 1000000; ${temporary.join(" ")}
      server {
        listen 127.0.0.1:${port}; root ${dir}; default_type "${response.headers["content-type"]}";
        location = / { try_files /home =404; ${addHeaders.join(" ")} }
      }
    }`;
}

function cpuSeconds(server: ChildProcess): number {
  const fields = readFileSync(`/proc/${server.pid}/stat`, "utf8").split(" ");
  const userTicks = Number(fields[13]);
  const systemTicks = Number(fields[14]);
  return (userTicks + systemTicks) / 100;
}

function memoryMB(server: ChildProcess, field: string): number {
  const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
  const kibibytes = Number(status.match(`${field}:\\s+(\\d+)`)?.[1]);
  return (kibibytes * 1024) / 1e6;
}

async function requestsPerCPUSecond(server: ChildProcess, port: number): Promise<number> {
  const before = cpuSeconds(server);
  const args = ["-t1", "-c64", "-d4s", "-H", `Accept-Encoding: ${accept}`, `http://127.0.0.1:${port}/`];
  const { stdout } = await promisify(execFile)("wrk", args);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`requests failed:\n${stdout}`);
  const requests = Number(stdout.match(/(\d+) requests in/)?.[1]);
  return requests / (cpuSeconds(server) - before);
}

export const throughput: Part = async ({ camp: warm }) => {
  if (process.platform !== "linux" || ["nginx", "wrk"].some((tool) => spawnSync(tool, ["-v"]).error)) {
    console.log("\nThroughput and memory were not measured: they need Linux, nginx and wrk.");
    return;
  }
  const dir = mkdtempSync(join(tmpdir(), "camp-bench-"));
  const [campPort, nginxPort] = await twoFreePorts();
  // This benchmark starts its own server, because the log must go to a file and not through this process.
  const camp = spawn("bin/camp", ["serve"], {
    env: { PATH: process.env.PATH, ADDR: `127.0.0.1:${campPort}`, DATA_DIR: warm.dataDir, SITE_FILE: warm.siteFile },
    stdio: ["ignore", "ignore", openSync(join(dir, "log"), "a")],
  });
  let nginx: ChildProcess | undefined;
  try {
    const response = await fetchHome(campPort);
    writeFileSync(join(dir, "home"), await buffer(response));
    writeFileSync(join(dir, "nginx.conf"), nginxConfig(dir, nginxPort, response));
    const reference = spawn("nginx", ["-e", "stderr", "-c", join(dir, "nginx.conf")], { stdio: "inherit" });
    nginx = reference;
    (await fetchHome(nginxPort)).resume();

    const runs = await interleaved(5, [
      () => requestsPerCPUSecond(camp, campPort),
      () => requestsPerCPUSecond(reference, nginxPort),
    ]);
    const [ours = 0, theirs = 0] = runs.map(median);
    report("GET / under wrk with 64 connections, median of 5", {
      "requests per CPU-second": { camp: round(ours), nginx: round(theirs), ratio: round(ours / theirs, 2) },
      "resident MB": { camp: round(memoryMB(camp, "VmRSS"), 1) },
      "of which private MB": { camp: round(memoryMB(camp, "RssAnon"), 1) },
      "peak resident MB": { camp: round(memoryMB(camp, "VmHWM"), 1) },
    });
  } finally {
    camp.kill();
    nginx?.kill();
    rmSync(dir, { recursive: true });
  }
};
