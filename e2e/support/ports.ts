import { once } from "node:events";
import { type AddressInfo, createServer, type Server } from "node:net";

/** Finds ports for programs that cannot pick their own. Both are opened at the same time, so that they differ. */
export async function twoFreePorts(): Promise<[number, number]> {
  const first = createServer().listen(0, "127.0.0.1");
  const second = createServer().listen(0, "127.0.0.1");
  await Promise.all([once(first, "listening"), once(second, "listening")]);
  const portOf = (server: Server) => (server.address() as AddressInfo).port;
  const ports: [number, number] = [portOf(first), portOf(second)];
  await Promise.all([once(first.close(), "close"), once(second.close(), "close")]);
  return ports;
}
