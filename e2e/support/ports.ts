import { once } from "node:events";
import { type AddressInfo, createServer, type Server } from "node:net";

/** For programs that cannot be told to pick their own. Both are held at once, so that they differ. */
export async function twoFreePorts(): Promise<[number, number]> {
  const [first, second] = [createServer().listen(0, "127.0.0.1"), createServer().listen(0, "127.0.0.1")];
  await Promise.all([once(first, "listening"), once(second, "listening")]);
  const portOf = (server: Server) => (server.address() as AddressInfo).port;
  const ports: [number, number] = [portOf(first), portOf(second)];
  await Promise.all([once(first.close(), "close"), once(second.close(), "close")]);
  return ports;
}
