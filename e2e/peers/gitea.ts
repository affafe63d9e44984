import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { twoFreePorts } from "../support/ports.ts";

const settings = (dir: string, port: number) => `
WORK_PATH = ${dir}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[repository]
ENABLE_PUSH_CREATE_USER = true
[cors]
ENABLED = true
HEADERS = Authorization,Content-Type
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[indexer]
ISSUE_INDEXER_TYPE = db
[log]
LEVEL = Error
`;

export type Gitea = Awaited<ReturnType<typeof startGitea>>;

/** Starts the gitea on PATH, on loopback, with one user. */
export async function startGitea() {
  const dir = fs.mkdtempSync(join(tmpdir(), "camp-gitea-"));
  const [port] = await twoFreePorts();
  const config = join(dir, "app.ini");
  fs.writeFileSync(config, settings(dir, port));

  // Gitea refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (nobody) for (const path of [dir, config]) fs.chownSync(path, nobody.uid, nobody.gid);
  const options = { ...nobody, cwd: dir, env: { PATH: process.env.PATH, HOME: dir, USER: "nobody" } };
  const run = (command: string) =>
    execFileSync("gitea", ["--config", config, ...command.split(" ")], { ...options, encoding: "utf8" }).trim();
  const token = (name: string, scopes: string) =>
    run(`admin user generate-access-token --raw --username owner --token-name ${name} --scopes ${scopes}`);

  run("migrate");
  run("admin user create --username owner --email owner@example.com --random-password --must-change-password=false");
  const ownerToken = token("phone", "write:repository,read:user");
  const serverToken = token("server", "read:repository");

  const server = spawn("gitea", ["--config", config, "web"], { ...options, stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${url}/api/healthz`)).toPass({ timeout: 60_000 });

  return {
    url,
    ownerToken,
    serverToken,
    /** Makes a folder the private repository of that name, and returns what a test does with its own clone. */
    publish(folder: string, name: string) {
      const remote = `${url}/owner/${name}.git`;
      const own = [
        "user.name=Owner",
        "user.email=owner@example.com",
        `http.extraHeader=Authorization: token ${ownerToken}`,
      ];
      const git = (...args: string[]) =>
        execFileSync("git", [...own.flatMap((setting) => ["-c", setting]), ...args], {
          cwd: folder,
          env: { PATH: process.env.PATH },
          stdio: "pipe",
          encoding: "utf8",
        });
      const push = () => {
        git("add", "--all");
        git("commit", "--message", "Typed");
        git("push", remote, "main");
      };
      git("init", "--initial-branch", "main");
      push();
      return { remote, git, push, pull: () => git("pull", "--ff-only", remote, "main") };
    },
    async stop() {
      server.kill("SIGKILL"); // its data goes too
      await once(server, "exit");
      fs.rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
