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

async function fetchHome(port: number, tries = 100): Promise<IncomingMessage> {
  try {
    return (await once(get({ host: "127.0.0.1", port, headers: { "accept-encoding": accept } }), "response"))[0];
  } catch (error) {
    if (tries === 0) throw error;
    await setTimeout(50);
    return fetchHome(port, tries - 1);
  }
}

/** One process that serves the same bytes and headers from an open file, and logs nothing. */
function nginxConfig(dir: string, port: number, response: IncomingMessage): string {
  const own = ["date", "connection", "content-length", "content-type"];
  const headers = Object.entries(response.headers).filter(([name]) => !own.includes(name));
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${dir};`);
  return `daemon off; master_process off; pid ${dir}/pid; events {}
    http {
      access_log off; etag off; open_file_cache max=10; keepalive_requests 1000000; ${temporary.join(" ")}
      server {
        listen 127.0.0.1:${port}; root ${dir}; default_type "${response.headers["content-type"]}";
        location = / { try_files /home =404; ${headers.map(([name, value]) => `add_header ${name} ${JSON.stringify(value)};`).join(" ")} }
      }
    }`;
}

function cpuSeconds(server: ChildProcess): number {
  const fields = readFileSync(`/proc/${server.pid}/stat`, "utf8").split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

const memoryMB = (server: ChildProcess, field: string) =>
  (Number(readFileSync(`/proc/${server.pid}/status`, "utf8").match(`${field}:\\s+(\\d+)`)?.[1]) * 1024) / 1e6;

async function requestsPerCPUSecond(server: ChildProcess, port: number): Promise<number> {
  const before = cpuSeconds(server);
  const args = ["-t1", "-c64", "-d4s", "-H", `Accept-Encoding: ${accept}`, `http://127.0.0.1:${port}/`];
  const { stdout } = await promisify(execFile)("wrk", args);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`requests failed:\n${stdout}`);
  return Number(stdout.match(/(\d+) requests in/)?.[1]) / (cpuSeconds(server) - before);
}

export const throughput: Part = async ({ camp: warm }) => {
  if (process.platform !== "linux" || ["nginx", "wrk"].some((tool) => spawnSync(tool, ["-v"]).error)) {
    console.log("\nThroughput and memory were not measured: they need Linux, nginx and wrk.");
    return;
  }
  const dir = mkdtempSync(join(tmpdir(), "camp-bench-"));
  const [campPort, nginxPort] = await twoFreePorts();
  // A server of its own, because its log must go to a file rather than through this process.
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
